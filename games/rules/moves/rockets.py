"""A rocket's range. Nothing moves, so only the two ends matter, and every space between counts alike."""

from games.combat.model import UnitType
from games.rules.moves.findings import Findings, fault, reason, spaces, warning
from games.rules.moves.land import setting_out
from games.rules.moves.mover import Mover, Path
from games.rules.moves.survey import Survey


class RocketMover(Mover):
    terrain = "Rockets cross land, sea and neutrals alike."
    topic = "rockets"

    def __init__(self, survey: Survey, unit: UnitType) -> None:
        super().__init__(survey, unit)
        self.allowance = max(technology.rocket_range for technology in survey.technologies)

    def travels(self, space: str) -> bool:
        return True

    def entering(self, space: str) -> Findings:
        yield from ()

    def misplaced(self, path: Path) -> Findings:
        yield from ()

    def ranging(self, path: Path) -> Findings:
        name, distances = self.survey.name(path[-1]), self.survey.board.distances(path[0], self.allowance)
        if path[-1] in distances:
            text = f"{name} is {spaces(distances[path[-1]])} away, and rockets reach {self.allowance}."
            yield reason("in-range", text, "rockets")
        else:
            yield fault("out-of-range", f"{name} is more than {spaces(self.allowance)} away.", "rockets")

    def moves_left(self, path: Path) -> int:
        return 0

    def overall(self, path: Path) -> Findings:
        survey, start, target = self.survey, path[0], path[-1]
        if survey.at_sea(start):
            yield fault("gun-at-sea", "An AA gun aboard a transport fires no rocket.", "rockets", start)
        else:
            yield from setting_out(survey, start)
        if target not in survey.situation.factories or survey.friendly_now(target):
            yield fault("no-factory", f"{survey.name(target)} has no enemy factory.", "rockets", target)
        if survey.edition.research and survey.edition.research.one_rocket_a_turn:
            yield warning("one-rocket", "Only one rocket may be fired in a turn.", "rockets")
        elif survey.situation.options.errata:
            text = "By the errata, a territory launches one rocket a turn, and a factory is hit by one."
            yield warning("one-rocket", text, "rockets")
