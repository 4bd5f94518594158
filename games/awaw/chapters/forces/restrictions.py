"""What may be built where, and when work may be hurried or put off (27.712, 27.722, 27.7272, 27.732)."""

from games.awaw.campaign import Campaign
from games.awaw.chapters.forces.stocks import training_rate
from games.awaw.chapters.forces.yards import DESIGNS, SITES, Hull, Shipyards, YardId, is_captured, yard
from games.awaw.play import Play
from games.awaw.powers import FACTIONS, NAMES, MajorPower
from games.core.words import counted

FAST_CARRIERS: tuple[Hull, ...] = ("cvl", "cv", "cvb")
DOMINION_HULLS: dict[YardId, tuple[Hull, ...]] = {
    "canada": ("destroyer", "cruiser", "ship-2", "cvl"),
    "australia": ("destroyer", "cruiser"),
}
CVE_TENSIONS: dict[MajorPower, int] = {"britain": 28, "usa": 35}
PREWAR_CARRIERS = ("hiryu", "shokaku", "zuikaku")
WESTERN_MINORS = ("belgium", "luxembourg", "netherlands", "denmark", "norway", "eire")
AMERICAN_YARDS: dict[YardId, tuple[str, str]] = {
    "usa-atlantic": ("usat", "germany"),
    "usa-pacific": ("usjt", "japan"),
}


def hulls(key: YardId) -> list[Hull]:
    barred: tuple[Hull, ...] = ("cve", *FAST_CARRIERS)
    if SITES[key].home == "usa":
        barred = ()
    elif SITES[key].home == "japan":
        barred = ("cve",)
    elif SITES[key].home in ("germany", "italy", "britain"):
        barred = ("cve", "cv", "cvb")
    return [hull for hull in DOMINION_HULLS.get(key, DESIGNS) if hull not in barred]


def held_to_schedule(game: Campaign, key: YardId) -> str | None:
    """Until when a yard may neither accelerate, defer nor scuttle."""
    if is_captured(game, key):
        return None
    if SITES[key].home == "italy":
        fighting = any(game.have_fought("italy", ally) for ally in FACTIONS["western-allies"])
        return None if fighting else "Italy is at war with the Western Allies"
    if key in ("tokyo", "usa-pacific") and not game.have_fought("japan", "usa"):
        return None if game.tension("usjt") >= 40 else "USJT reach 40, or Japan and the U.S. are at war"
    if key == "usa-atlantic" and not game.have_fought("germany", "usa"):
        return "Germany and the U.S. are at war"
    return None


def may_not_defer(game: Campaign, key: YardId) -> str | None:
    """Until when. France, unlike the others, may accelerate meanwhile."""
    if SITES[key].home != "france" or is_captured(game, key):
        return held_to_schedule(game, key)
    wars = [("italy", "britain"), ("italy", "france"), *(("germany", minor) for minor in WESTERN_MINORS)]
    if game.read(Shipyards).western_offensive or any(game.have_fought(*pair) for pair in wars):
        return None
    return "Italy enters the war, or the Axis attacks in the west"


def check_increase(game: Play, key: YardId, by: int = 1) -> None:
    """Mobilization and production together raise a rate once a turn. Each American theater counts apart."""
    home = SITES[key].home
    sites = [key] if home == "usa" else [each for each, site in SITES.items() if site.home == home]
    most = 2 if key in AMERICAN_YARDS and game.at_war("usa", AMERICAN_YARDS[key][1]) else 1
    if (done := sum(yard(game, each).raised for each in sites)) and done + by > most:
        often = "twice" if most == 2 else "once"
        game.forbid("raised-this-turn", f"That shipbuilding rate may rise only {often} a turn.", "36.341A")


def allow_american_carrier(game: Play) -> None:
    if not game.have_fought("japan", "usa"):
        game.change(Shipyards, carriers=min(game.read(Shipyards).carriers + 1, 99))
        game.say("The U.S. may begin one more fast carrier (27.7325)")


def count_carrier(game: Play, power: MajorPower) -> None:
    """Before the Pacific war the U.S. only matches Japan's, or without Japan the European Axis' (27.733)."""
    rivals = ("japan",) if "japan" in game.setup.options.powers else FACTIONS["european-axis"]
    if power in rivals:
        allow_american_carrier(game)
    elif power == "usa" and not game.have_fought("japan", "usa"):
        if not (allowed := game.read(Shipyards).carriers):
            message = "Before war with Japan, the U.S. begins a fast carrier only in answer to a rival's."
            game.forbid("prewar-carrier", message, "27.7325")
        game.change(Shipyards, carriers=max(allowed - 1, 0))


def count_cve(game: Play, nation: MajorPower) -> None:
    least, begun = CVE_TENSIONS.get(nation, 0), game.read(Shipyards).cves
    if not game.have_fought("germany", "usa") and game.tension("usat") < least:
        game.forbid("cve-too-early", f"CVEs for {NAMES[nation]} wait until USAT reach {least}.", "27.7223")
    if begun.get(nation, 0) >= (rate := training_rate(game, nation)):
        game.forbid(
            "training-rate", f"{NAMES[nation]} may have {counted(rate, 'CVE')} begun each turn.", "27.7274"
        )
    game.change(Shipyards, cves=begun | {nation: min(begun.get(nation, 0) + 1, 99)})
