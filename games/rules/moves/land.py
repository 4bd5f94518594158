"""Land units going overland: blitzing, mechanized infantry and AA guns."""

from games.combat.model import UnitType
from games.rules.model.edition import LONE_FACTORY_BLITZ
from games.rules.moves.findings import BLITZ, Findings, fault, reason, warning
from games.rules.moves.mover import Mover, Path
from games.rules.moves.survey import Survey

MECHANIZED_MOVE = 2


class LandMover(Mover):
    terrain = "Land units cross the sea only by transport."

    def __init__(self, survey: Survey, unit: UnitType) -> None:
        super().__init__(survey, unit)
        self.topic = "combat-move" if survey.combat else "noncombat-move"
        self.mechanized = unit.id == survey.rules.infantry and any(
            technology.mechanized_infantry for technology in survey.technologies
        )
        if self.mechanized:
            self.allowance = max(unit.move, MECHANIZED_MOVE)

    def travels(self, space: str) -> bool:
        return not self.survey.at_sea(space)

    def crossing(self, here: str, there: str) -> Findings:
        yield from going_ashore(self.survey, there)

    def passing(self, here: str, there: str) -> Findings:
        standing, name = self.survey.standing(here), self.survey.name(here)
        if not self.survey.combat:
            return
        if standing == "neutral":
            yield fault("stops-in-neutral", f"Land units stop on entering neutral {name}.", "neutrals", here)
        elif standing == "hostile" and (self.unit.blitzes or self.mechanized):
            yield from self._blitz(here)
        elif standing == "hostile":
            text = f"{name} is hostile, and the {self.unit.name} cannot blitz: it stops there."
            yield fault("stops-in-hostile", text, "combat-move", here)

    def overall(self, path: Path) -> Findings:
        survey, target = self.survey, path[-1]
        yield from setting_out(survey, path[0])
        yield from gun_limits(survey, self.unit, target)
        blitzed = any(survey.standing(space) == "hostile" for space in path[1:-1])
        if self.mechanized and (blitzed or self.spent(path) > self.unit.move):
            yield from self._tank_alongside(path[0])
        if not blitzed:
            yield from arriving(survey, target)

    def _blitz(self, territory: str) -> Findings:
        survey, name = self.survey, self.survey.name(territory)
        if LONE_FACTORY_BLITZ.id in survey.situation.options.optional_rules:
            question = f"Are there any enemy units in {name}, besides a factory or an AA gun?"
            blocked = survey.fact("enemy-troops", territory, question)
            text = f"Enemy troops or planes in {name} stop a blitz."
        elif territory in survey.situation.factories:
            yield fault("blitz-blocked", f"The factory in {name} stops a blitz.", "blitz", territory)
            return
        else:
            question = f"Are there any enemy units in {name}, even an AA gun?"
            blocked = survey.enemy_units(territory)._replace(question=question)
            text = f"Any enemy unit in {name} stops a blitz."
        yield from blocked.must_be(False, fault("blitz-blocked", text, "blitz", territory))
        if not survey.friendly_now(territory):
            yield warning(BLITZ, f"The blitz takes {name}: mark its capture.", "blitz", territory)

    def _tank_alongside(self, start: str) -> Findings:
        question = f"Does a tank go the whole way with it from {self.survey.name(start)}, one tank for each?"
        rule = fault("needs-tank", "Infantry keeps up only when paired with a tank.", "mechanized", start)
        yield from self.survey.fact("tank", start, question).must_be(True, rule)


def setting_out(survey: Survey, start: str) -> Findings:
    """A unit that has yet to move stands where its side stood when the turn began."""
    name = survey.name(start)
    if not survey.friendly_now(start):
        text = f"Your side does not hold {name}, so no unit of yours starts there."
        yield fault("start-not-friendly", text, "spaces", start)
    elif not survey.friendly_at_start(start):
        text = f"{name} was taken this turn: units that entered it, or were captured in it, stay there."
        yield fault("already-moved", text, "noncombat-move", start)


def going_ashore(survey: Survey, territory: str) -> Findings:
    if not survey.combat and survey.standing(territory) == "hostile":
        text = f"{survey.name(territory)} is hostile: entering it is a combat move, even if it is empty."
        yield fault("hostile-in-noncombat", text, "noncombat-move", territory)


def arriving(survey: Survey, target: str) -> Findings:
    """Whether the territory a move ends in suits its phase."""
    standing, name = survey.standing(target), survey.name(target)
    if standing == "friendly" and survey.combat:
        text = f"{name} is friendly: going there is a noncombat move."
        yield fault("nothing-to-attack", text, "combat-move", target)
    elif standing == "friendly":
        yield reason("friendly", f"{name} is friendly.", "noncombat-move", target)
    elif standing == "hostile" and survey.combat:
        yield reason("attacks", f"{name} is hostile, so this is a combat move.", "combat-move", target)


def gun_limits(survey: Survey, unit: UnitType, target: str) -> Findings:
    if not unit.anti_aircraft:
        return
    if survey.combat:
        yield fault("gun-in-combat-move", "AA guns move only in the noncombat move.", "aa-gun")
    elif survey.edition.factories.one_aa_gun and not survey.at_sea(target):
        question = f"Will another AA gun stay in {survey.name(target)}?"
        rule = fault("one-gun-each", "A territory holds only one AA gun.", "aa-gun", target)
        yield from survey.fact("aa-gun", target, question).must_be(False, rule)
