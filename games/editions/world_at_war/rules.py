"""Where this edition's politics and money join the shared rules."""

from collections.abc import Iterator, Mapping
from functools import reduce
from operator import or_
from typing import Any

from msgspec.structs import replace

from games.combat.model import merged
from games.core.codec import checked
from games.core.refusal import malformed
from games.editions.world_at_war import (
    aid,
    atom,
    attacks,
    building,
    capitals,
    conquest,
    impulses,
    money,
    named,
    neutrals,
    optional,
    placing,
    russia,
    technology,
    vichy,
    wars,
)
from games.editions.world_at_war.matters import Rule, forbid
from games.editions.world_at_war.notes import notes
from games.rules.fighting.national import check_units
from games.rules.model import actions as a
from games.rules.model import events as e
from games.rules.model.board import Board, Territory
from games.rules.model.briefing import Briefing, Buyer, IncomePart, Matter
from games.rules.model.decision import Decision, listed
from games.rules.model.extension import Extension, Placements
from games.rules.model.position import Position
from games.rules.model.state import Winner
from games.rules.turn.missing_board_facts import know

_CHAPTERS = (
    impulses,
    wars,
    vichy,
    capitals,
    money,
    technology,
    atom,
    neutrals,
    aid,
    building,
    russia,
    attacks,
    optional,
)
_RULES: dict[Any, Rule] = {kind: rule for chapter in _CHAPTERS for kind, rule in chapter.RULES.items()}
_BY_TAG = {kind.__struct_config__.tag: rule for kind, rule in _RULES.items()}
_ANY_MATTER = reduce(or_, _RULES)


def _read(matter: Mapping[str, Any]) -> tuple[Any, Rule]:
    read = checked(matter, _ANY_MATTER, "matter")
    return read, _RULES[type(read)]


def _whose(game: Position, rule: Rule) -> tuple[str, ...]:
    if rule.any_turn:
        return rule.powers or ()
    return tuple(power for power in rule.powers or () if power in game.acting) or rule.powers or (game.power,)


def _matters(game: Position) -> Iterator[Matter]:
    for chapter in _CHAPTERS:
        for matter in chapter.offers(game):
            yield replace(matter, powers=_whose(game, _BY_TAG[matter.form.fixed["type"]]))


def _check_nothing_is_due(game: Decision) -> None:
    if due := next((matter.form for matter in _matters(game) if matter.due), None):
        game.forbid_by("matter-due", f"Something is due first: “{due.title}”.", due.rule or "")


def _defenders(attack: a.LandAttack | a.SeaAttack | None) -> list[str]:
    return [power for power, units in attack.defenders.items() if merged(units)] if attack else []


class Politics(Extension):
    capitals_fall_as_usual = False
    judges_every_turn = True

    def check_board(self, board: Board) -> None:
        sides = {power.id: power.side for power in board.powers}
        if sides.keys() != set(named.POWERS):
            raise malformed(f"The World at War needs the powers {listed(named.POWERS)}.", "incomplete-board")
        if any(sides[power] != ("axis" if power in named.AXIS else "allies") for power in sides):
            raise malformed("In The World at War, Germany and Japan are the Axis and the rest the Allies.")
        if (board.power(named.FRANCE).plays_with, board.power(named.CHINA).plays_with) != (
            named.BRITAIN,
            named.USA,
        ):
            raise malformed(
                "In The World at War, France plays with Britain and China with the United States."
            )
        if lacking := sorted(set(named.TERRITORIES) - {land.id for land in board.territories}):
            message = f"The World at War's rules name territories that this board lacks: {listed(lacking)}."
            raise malformed(message, "incomplete-board")

    def start(self, game: Decision) -> None:
        wars.start(game)
        conquest.start(game)

    def decide(self, game: Decision, matter: Mapping[str, Any]) -> None:
        read, rule = _read(matter)
        if not rule.any_turn and rule.powers and game.power not in rule.powers:
            game.refuse("out-of-turn", f"That is not for {game.name(game.power)}'s turn.", "turn")
        if isinstance(read, impulses.SecondImpulse):
            _check_nothing_is_due(game)
        rule.decide(game, read)

    def entitled(self, game: Position, matter: Mapping[str, Any]) -> tuple[tuple[str, ...] | None, bool]:
        read, rule = _read(matter)
        if isinstance(read, building.RepairBattleship) and read.power:
            return (game.board.power(read.power).id,), False
        return _whose(game, rule) or None, rule.consent(read)

    def before(self, game: Decision, action: a.Action) -> None:
        match action:
            case a.Purchase():
                building.check_purchase(game, action.power or game.power, action.units)
            case a.Mobilize():
                for territory in (t for t, units in action.placements.items() if merged(units)):
                    forbid(game, placing.bar_to_site(game, action.power or game.power, territory))
            case a.Capture():
                power = game.board.power(action.power or game.power).id
                attacks.check_coalitions(game, power, action.territory)
                attacks.attack(game, power, action.territory)
            case a.Raid() | a.DeclareRaid() | a.Rocket() if game.hostile(game.power, action.territory):
                attacks.attack(game, game.power, action.territory)
                if not isinstance(action, a.Rocket) and action.unit:
                    check_units(game, game.power, {action.unit: action.bombers})
            case a.BeginBattle(land=land, sea=sea) if land or sea:
                area = land.territory if land else (sea and sea.zone) or f"sea-{game.version}"
                power, armies = game.board.power(action.power or game.power).id, _defenders(land)
                if land:
                    attacks.check_coalitions(game, power, area, armies)
                attacks.attack(game, power, area, armies, _defenders(sea))
            case a.EndTurn():
                _check_nothing_is_due(game)
                know(game, neutrals.choosing_sides(game))
                if impulses.impulse(game) == 1:
                    game.note("impulse-unused", "The second impulse was not taken, and is gone.")

    def after(self, game: Decision, action: a.Action) -> None:
        battles = {battle.site.id: battle.site for battle in game.state_before.battles.values()}
        for event in game.ruling().events:
            match event:
                case e.UnitsMobilized(power, placements):
                    building.field(game, power, merged(event.elsewhere, *placements.values()))
                case e.BattleBegan(site) if outcome := event.board.outcome:
                    attacks.battle_over(game, site, outcome)
                case e.BattleAdvanced(battle) if (outcome := event.board.outcome) and battle in battles:
                    attacks.battle_over(game, battles[battle], outcome)
        if isinstance(action, a.AdjustTerritory):
            conquest.marker_corrected(game, action.territory)
        if isinstance(action, a.AdjustTerritory | a.DescribeTerritory):
            capitals.settle(game)

    def value(self, game: Position, land: Territory) -> int:
        return max(0, capitals.value(game, land) - atom.fallout(game, land.id))

    def capital_lost(self, game: Position, power: str) -> bool:
        return capitals.conquered(game, power)

    def liberates(self, power: str) -> bool:
        return power != named.RUSSIA

    def captured(self, game: Decision, power: str, land: Territory, loser: str | None) -> None:
        conquest.captured(game, power, land, loser)

    def fill(self, game: Position, power: str, units: Mapping[str, int]) -> Placements:
        return placing.fill(game, power, units)

    def checks_placement(self, game: Decision, power: str, territory: str, units: Mapping[str, int]) -> bool:
        placing.check_placement(game, power, territory, units)
        return True

    def income(self, game: Position, power: str) -> list[IncomePart]:
        return money.income(game, power)

    def turn_ends(self, game: Decision) -> None:
        money.turn_ends(game)
        conquest.turn_ends(game)
        neutrals.turn_ends(game)

    def winner(self, game: Position, played: int) -> Winner | None:
        return conquest.winner(game, played)

    def briefing(self, game: Position) -> Briefing:
        return Briefing(
            notes(game),
            list(_matters(game)),
            [_buyer(game, power) for power in game.acting],
            {power: wars.enemies(game, power) for power in named.POWERS},
            impulses.impulse(game),
        )


def _buyer(game: Position, power: str) -> Buyer:
    bar = building.bar_to_spending(game, power)
    return Buyer(
        power,
        game.spendable_by(power),
        bar.message if bar else None,
        building.on_sale(game, power),
        placing.sites(game, power),
        money.income(game, power),
    )
