"""AA guns that fight every round as flak, anti-tank guns or artillery (1.7, 1.8), and rockets (11.3)."""

from collections.abc import Iterator, Mapping

from msgspec.structs import replace

from games.combat.battle import AimAnswer, AimPrompt, Answer, GunAimed
from games.combat.battle.board import Board
from games.combat.battle.forces import Side
from games.combat.battle.gunnery import columns
from games.combat.battle.pieces import Targets, kind_of
from games.combat.battle.special_rules import Battery, Rank, SpecialRule, Step
from games.combat.fire import Pool, Shots
from games.combat.model import Aim, Engagement, Theatre, UnitType
from games.core.refusal import illegal
from games.editions.world_at_war.combat.doctrine import DOCTRINE

_AIMS: dict[Aim, Targets] = {"planes": "only_planes", "tanks": "only_tanks", "infantry": "only_infantry"}


def with_rockets(types: Mapping[str, UnitType]) -> dict[str, UnitType]:
    """The values of a power that has developed rockets."""
    hits_on = DOCTRINE.rocket_artillery
    return {
        id: replace(unit, attack=max(unit.attack, hits_on), rockets=hits_on) if unit.field_gun else unit
        for id, unit in types.items()
    }


def _choices(board: Board) -> list[Aim]:
    """What the defender's guns could be turned on, the usual choice first."""
    guns = [stack.type for stack in board.defender.stacks if stack.type.field_gun]
    there = {kind_of(stack.type) for stack in board.attacker.stacks} if guns else set()
    rockets = any(gun.rockets for gun in guns)
    return [aim for aim, kind in _AIMS.items() if kind in there and (rockets or aim != "infantry")]


def _aim(board: Board) -> AimPrompt | None:
    choices = _choices(board)
    if board.theatre.aim:
        board.aim = board.theatre.aim
    elif len(choices) > 1 and not board.orders:
        return AimPrompt("defender", "What does the AA gun fire at in this battle?", tuple(choices))
    elif choices:
        ordered = board.orders["defender"].aim_gun if board.orders else None
        _take_aim(board, AimAnswer(ordered if ordered in choices else None))
    return None


def _take_aim(board: Board, answer: Answer) -> None:
    assert isinstance(answer, AimAnswer)
    choices = _choices(board)
    if answer.at not in (None, *choices):
        raise illegal("no-target", f"The gun can fire at {' or '.join(choices)}, not at {answer.at}.")
    board.aim = answer.at or choices[0]
    board.happenings.append(GunAimed(board.aim))


def _ranks(board: Board, side: Side, ranks: list[Rank]) -> Iterator[Rank]:
    for rank in ranks:
        gun = rank.stack.type
        if not gun.field_gun:
            yield rank
        elif side.role == "attacker":
            yield rank._replace(note="at infantry", apart=True)
        else:
            hits_on = gun.rockets if board.aim == "infantry" else gun.anti_aircraft
            yield rank._replace(hits_on=hits_on, note=f"at {board.aim}" if board.aim else "", apart=True)


def flak(board: Board, hits_on: int, aim: Aim = "planes") -> Iterator[Battery]:
    """One die for each of the attacking planes, or tanks, however many guns there are."""
    count = sum(stack.standing for stack in board.attacker.stacks if kind_of(stack.type) == _AIMS[aim])
    if count and hits_on:
        label = "Anti-tank, at tanks" if aim == "tanks" else ""
        yield Battery(Pool((Shots(count, hits_on),), board.rules.low_luck_aa), _AIMS[aim], label=label)


def _fire(board: Board, side: Side, ranks: list[Rank]) -> Iterator[Battery]:
    """At infantry each gun rolls a die. Those next door fire only while infantry attacks."""
    shots = [(rank.hits_on, 1, rank.size) for rank in ranks if rank.stack.type.field_gun]
    if shots and side.role == "defender" and board.aim != "infantry":
        yield from flak(board, max(shots)[0], board.aim or "planes")
        shots = []
    distant = [
        (c.types[gun].rockets, 1, n) for c in board.present(side.role) for gun, n in c.rockets.items() if n
    ]
    if distant and any(stack.type.is_infantry for stack in board.attacker.stacks):
        shots += distant
    if shots and any(s.type.is_infantry for s in board.enemy(side).standing) and (dice := columns(shots)):
        yield Battery(Pool(dice, board.rules.low_luck), "only_infantry", label="Artillery, at infantry")


def _check(engagement: Engagement, theatre: Theatre) -> None:
    if theatre.aim and theatre is engagement.sea:
        raise illegal("not-at-sea", "AA guns belong to a battle on land.")


def _has_guns(engagement: Engagement) -> bool:
    forces = (engagement.land.attacker, *engagement.land.defenders) if engagement.land else ()
    return any(any(c.rockets.values()) for c in forces) or any(u.field_gun for u in engagement.unit_types())


_HINT = (
    "It rolls a die for each plane, or for each tank, in every battle round. "
    "A power with rockets may instead "
    "roll one die a gun at infantry. The choice holds for the whole battle."
)

FIELD_GUNS = SpecialRule(
    "field-guns",
    name="guns that fire each battle round",
    at_work=_has_guns,
    check=_check,
    opening=(Step("aim-gun", _aim, stages=("land",), answer=_take_aim, hint=_HINT),),
    ranks=_ranks,
    fire=_fire,
    rest=lambda board, rest: (
        replace(rest, land=replace(rest.land, aim=board.aim)) if board.aim and rest.land else rest
    ),
)
