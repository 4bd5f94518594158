"""When the BRPs of territory are gained and lost, and how many (35.42A, 35.7, 69.11)."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from games.awaw.calendar import Season
from games.awaw.chapters.economy.areas import INTEREST_IN_RUSSIA, Area, all_areas, holdings, put_areas, worth
from games.awaw.chapters.economy.tallies import note, tally
from games.awaw.notices import Entering, Leaving
from games.awaw.play import Play
from games.awaw.powers import NAMES, MajorPower, alliance_of
from games.awaw.records import except_for
from games.core.words import counted
from games.core.working import Term, Working, total

PERCENT: dict[Season, int] = {"spring": 100, "summer": 75, "fall": 50, "winter": 25}
GERMAN_BASE = 150


def prorated(brps: int, season: Season) -> int:
    """A loss is rounded down in size, as a gain is."""
    size = abs(brps) * PERCENT[season] // 100
    return size if brps >= 0 else -size


def german_ceiling(areas: dict[str, Area]) -> int:
    return GERMAN_BASE + total(holdings(areas, "germany")) // 2


def _post(game: Play, power: MajorPower, id: str, terms: list[Term], earlier: int = 0) -> None:
    """`earlier` BRPs of the same phase are posted already, and are rounded together with these (35.72)."""
    terms, season = [term for term in terms if term.value], game.date.season
    if not terms or power not in game.in_play():
        return
    names = ", ".join(term.label for term in terms)
    value = prorated(total(terms) + earlier, season) - prorated(earlier, season)
    words = f"{PERCENT[season]}% in {season}, rounded down"
    step = Term(f"{words} together with the {-earlier} lost earlier" if earlier else words, rule="35.71")
    working = Working(f"{id}:{power}", f"{NAMES[power]}: prorated BRPs", value, "35.7", (*terms, step))
    brps = game.amount(working, least=-9999)
    game.say(
        f"{NAMES[power]} {'gains' if total(terms) >= 0 else 'loses'} {counted(abs(brps), 'BRP')}: {names}"
    )
    game.post(power, brps, "territory", names[:200], "35.7")


def lose_at_once(game: Play, power: MajorPower, areas: list[Area], bombed: int) -> None:
    """Key economic areas and ICs give no chance of recapture (35.73D)."""
    terms = [Term(area.name, -(area.value or 0), "35.73D") for area in areas]
    bombed, turn = min(bombed, -total(terms)), tally(game, power)
    terms.append(Term("less bombing", bombed, "38.25"))
    _post(game, power, "key-area-loss", terms, -turn.key_losses)
    losses = min(turn.key_losses - total(terms), 9999)
    note(game, power, key_losses=losses, bombed=min(turn.bombed + bombed, 9999))


def settle(game: Play, id: str, changed: dict[str, Area]) -> None:
    """Store areas whose BRPs have changed hands, and post each power's sum."""
    terms: dict[MajorPower, list[Term]] = defaultdict(list)
    before = all_areas(game)
    for key, new in changed.items():
        old = before[key]
        if old.paid:
            terms[old.paid].append(Term(old.name, -worth(old, old.paid, old.paid_share), "35.63"))
        if new.paid:
            terms[new.paid].append(Term(new.name, worth(new, new.paid, new.paid_share), "35.62"))
    put_areas(game, changed)
    for power, its in terms.items():
        _post(game, power, id, its)


def settle_diplomacy(game: Play) -> None:
    """Diplomatic changes, and the conquests that the moving side has kept (35.73A, B)."""
    changed = {}
    for key, area in all_areas(game).items():
        kept = area.holder and not area.at_risk and alliance_of(area.holder) == game.now.part
        if area.pending and (area.diplomatic or kept):
            changed[key] = area.settled()
    settle(game, "territory-gain", changed)


def settle_combat(game: Play) -> None:
    """What the moving side has failed to recapture (35.73C)."""
    changed = {}
    for key, area in all_areas(game).items():
        if area.at_risk and area.paid and alliance_of(area.paid) == game.now.part:
            changed[key] = replace(area, paid=None, paid_share=None)
            if area.paid_share is None:
                forfeited = tally(game, area.paid).forfeited | {key: worth(area, area.paid, None)}
                note(game, area.paid, forfeited=forfeited)
    settle(game, "territory-loss", changed)
    base, ceiling = game.standing("germany").base, german_ceiling(all_areas(game))
    if game.now.part == "axis" and base > ceiling:
        terms = (
            Term("Original base", GERMAN_BASE),
            Term("Half of its conquests and minors", ceiling - GERMAN_BASE),
        )
        cut = game.amount(Working("base:germany", "Germany: BRP base", ceiling, "35.42A", terms))
        game.stand("germany", base=cut)
        game.say(f"Germany's base falls from {base} to {cut}, for lack of conquests (35.42A)")
        note(game, "germany", base_cut=max(base - cut, 0))


def undo_losses(game: Play, power: MajorPower, keys: Sequence[str]) -> None:
    """For recaptures entered after the combat phase, which a partner's entry may have ended."""
    turn, areas = tally(game, power), all_areas(game)
    retaken = {key: brps for key, brps in turn.forfeited.items() if key in keys and not areas[key].paid}
    if not retaken or alliance_of(power) != game.now.part:
        return
    put_areas(game, {key: replace(areas[key], paid=power) for key in retaken})
    terms = [Term(f"{areas[key].name}, recaptured in time", brps, "35.73C") for key, brps in retaken.items()]
    _post(game, power, "territory-recaptured", terms, -sum(turn.forfeited.values()))
    base = game.standing(power).base
    if back := min(turn.base_cut, max(german_ceiling(all_areas(game)) - base, 0)):
        game.stand(power, base=base + back)
        game.say(f"{NAMES[power]}'s base returns to {base + back} (35.42A)")
    forfeited = except_for(turn.forfeited, *retaken)
    note(game, power, forfeited=forfeited, base_cut=turn.base_cut - back)


def _end_interest_in_russia(game: Play) -> None:
    """A set-up's BRPs already allow for an interest that has ended, so then nothing is lost."""
    interest = all_areas(game).get(INTEREST_IN_RUSSIA)
    if interest and interest.holder and (game.at_war("germany", "russia") or game.tension("rgt") >= 45):
        ended = replace(interest, holder=None, share=None, diplomatic=True)
        past = game.now.part == "setup"
        put_areas(game, {INTEREST_IN_RUSSIA: ended.settled() if past else ended})
        game.say(f"Germany's economic interest in Russia {'has ended' if past else 'ends'} (69.11)")


def leaving(game: Play, notice: Leaving) -> None:
    if notice.now.part == "setup":
        _end_interest_in_russia(game)
    elif notice.now.phase == "diplomacy":
        settle_diplomacy(game)
    elif notice.now.phase == "combat":
        settle_combat(game)


def entering(game: Play, notice: Entering) -> None:
    if notice.now.part == "research":
        _end_interest_in_russia(game)
