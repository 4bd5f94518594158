"""The powers and territories that the book names, by their ids on the board."""

GERMANY, BRITAIN, FRANCE, JAPAN, RUSSIA, USA, CHINA = POWERS = (
    *("germany", "uk", "france", "japan"),
    *("ussr", "usa", "china"),
)
AXIS = (GERMANY, JAPAN)
ALLIES = (BRITAIN, FRANCE, RUSSIA, USA, CHINA)
MAJOR_POWERS = (GERMANY, BRITAIN, JAPAN, RUSSIA, USA)

LONDON, MOSCOW = "united-kingdom", "russia"
ITALIAN = ("italy", "libya", "italian-east-africa")
COMMONWEALTH = ("canada", "australia", "union-of-south-africa", "india")
MAINLAND_USA = ("eastern-united-states", "western-united-states")
GUARDED = (*MAINLAND_USA, "alaska", "hawaiian-islands")
INDO_CHINA = "french-indo-china"
# Who collects for each if it turns Vichy (8.4).
FRENCH_COLONIES = {
    "morocco": GERMANY,
    "algeria": GERMANY,
    "french-west-africa": GERMANY,
    "french-equatorial-africa": GERMANY,
    "madagascar": GERMANY,
    "syria": GERMANY,
    INDO_CHINA: JAPAN,
    "mauritius-islands": GERMANY,
    "fiji-islands": JAPAN,
    "society-islands": JAPAN,
}
COLONIES_OF_NEUTRALS = {"spain": ("rio-de-oro",)}
AMERICAS = ("north-america", "south-america")  # regions

TERRITORIES = (
    *("germany", "japan", "france", LONDON, MOSCOW, "romania", "thailand", "egypt"),
    *("poland", "finland", "sweden", "switzerland", "spain", "rio-de-oro", "turkey", "iraq", "saudi-arabia"),
    *ITALIAN,
    *COMMONWEALTH,
    *GUARDED,
    *FRENCH_COLONIES,
)
