"""Mending a battle: its forces are changed or a real roll is fixed, and it is gone over on the same dice."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.combat.battle import Happening, refought, with_roll_fixed
from games.core.refusal import malformed, stale
from games.rules.fighting.battle_lines import forces_in_words, told, where
from games.rules.fighting.battles import check_prompt, declared_site, open_battle, tell_and_conclude
from games.rules.model import actions as a
from games.rules.model import events as e
from games.rules.model.decision import Decision
from games.rules.model.evolve import evolve
from games.rules.model.notices import BattleDeclared
from games.rules.model.state import BattleSite, OpenBattle, omitting
from games.rules.turn.missing_board_facts import ask_about


def change_forces(game: Decision, action: a.ChangeForces) -> None:
    battle = _as_fought(game, action)
    was = battle.site
    declaration = a.BeginBattle(action.land, action.sea, was.power)
    game.announce(a.AbandonBattle(was.id))  # so that what the old declaration used up is given back
    ask_about(game, declaration)
    game.announce(declaration)
    game.end_prelude()
    site = _declared_again(game, declaration, was)
    game.say(f"Battle, {where(game, site)}: the forces are changed")
    for when, declared in (("Before", was), ("Now", site)):
        for line in forces_in_words(game, declared):
            game.say(f"{when}: {line[:1].lower()}{line[1:]}")
    game.announce(BattleDeclared(site))
    _go_over(game, battle, site, battle.history)


def _declared_again(game: Decision, declaration: a.BeginBattle, was: BattleSite) -> BattleSite:
    """Checked as a new battle is, with the old one out of its way."""
    battles = game.state.battles
    game.state = replace(game.state, battles=omitting(battles, was.id))
    site = declared_site(game, declaration, was.id)
    game.state = replace(game.state, battles=battles)
    if (site.territory or site.sea_zone) != (was.territory or was.sea_zone):
        raise malformed("A battle keeps its place. Abandon it, and declare the other.", "other-place")
    if site == was:
        raise malformed("Those are the forces that the battle already has.", "no-change")
    return site


def fix_roll(game: Decision, action: a.FixRoll) -> None:
    battle = _as_fought(game, action)
    site, at = battle.site, action.happening
    history = with_roll_fixed(battle.history, at, action.faces, action.hits)
    game.say(f"Battle, {where(game, site)}: a roll of real dice is fixed")
    game.say(f"Before: {told(game, site, battle.history[at])}")
    game.say(f"Now: {told(game, site, history[at])}")
    _go_over(game, battle, site, history)


def _as_fought(game: Decision, action: a.Mending) -> OpenBattle:
    if game.taken_back:
        _reopen(game, action.battle)
    battle = open_battle(game, action.battle)
    check_prompt(battle, action.prompt_id)
    return battle


def _reopen(game: Decision, battle: str) -> None:
    """Put the battle back as it ended. Of the entry that is taken back, only the result is dropped.

    Its orders stand, and so does what came of a declaration in it, such as a war or a fact about the board.
    """
    events = game.taken_back
    if not any(
        isinstance(end, e.BattleEnded) and end.battle == battle and not end.abandoned for end in events
    ):
        raise stale("battle-over", "That battle is over, and can be mended only until the next entry.")
    declarations = (
        at for at, event in enumerate(events) if isinstance(event, e.BattleBegan | e.BattleMended)
    )
    declared = max(declarations, default=-1)
    for at, event in enumerate(events):
        if isinstance(event, e.BattleAdvanced | e.BattleMended):  # the mending replaces all that these set
            game.state = evolve(game.board, game.state, event)
        elif at <= declared or isinstance(event, e.OrdersGiven | e.FightingOnOrdered):
            game.record(event)


def _go_over(game: Decision, battle: OpenBattle, site: BattleSite, history: Sequence[Happening]) -> None:
    board, happenings = refought(battle.site.engagement, battle.board, history, site.engagement)
    game.record(e.BattleMended(site, f"p{game.version}", board, happenings, reopened=bool(game.taken_back)))
    if board.kept:
        game.say("Gone over from the start: every die is kept, and only units that had none roll")
    tell_and_conclude(game, site.id, happenings)
