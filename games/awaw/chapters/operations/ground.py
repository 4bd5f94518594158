"""The ground combat sheet, and the steps that follow an attack."""

from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from games.awaw.calendar import UNTIL_COMBAT
from games.awaw.campaign import Campaign
from games.awaw.chapter import Chapter, Reminder, SheetSection
from games.awaw.chapters.combat import ground, weather
from games.awaw.chapters.combat.battle import AttackHex
from games.awaw.chapters.combat.fronts import GivenFronts
from games.awaw.chapters.combat.levels import ctl, level_section
from games.awaw.chapters.combat.opponents import LatestOpponents
from games.awaw.chapters.economy.areas import all_areas
from games.awaw.chapters.economy.territory import CaptureAreas
from games.awaw.chapters.economy.wars import PARTIES
from games.awaw.chapters.operations import attacks, losses
from games.awaw.chapters.operations.attacks import Fight, MakeGroundAttack, fights
from games.awaw.chapters.operations.losses import FLOW
from games.awaw.chapters.operations.parties import asking_parties, is_friendly, parties_first, roll_only
from games.awaw.notices import Leaving
from games.awaw.powers import NAMES, named
from games.core.forms import Form, form

FORCES = ("ground", "defenders", "air")
MODIFIERS = ("zone", "sheltered", "weaker", "attack", "defense", "paid", "ships", "ally")


def _asked(game: Campaign, *without: str) -> dict[str, Any]:
    zones = weather.zone_choices(game)
    hidden = ["enemy", "after", "attack.round", *without]
    hidden += [] if zones else ["zone", "attack.preparation"]
    hidden += [] if weather.zone_choices(game, weather.WEAKER_GROUND) else ["sheltered"]
    asked = asking_parties(game, "land", {**ground.LABELS, "zone": zones, "ally.power": named(game.moving())})
    return asked | {"without": hidden, "keyed": FORCES, "flow": FLOW}


def attack_form(game: Campaign) -> Form:
    """What belongs to one hex is not remembered for the next."""
    folds: dict[str, Any] = {"folded": MODIFIERS, "remembered": ("zone", "attack")}
    return parties_first(form(MakeGroundAttack, "Ground attack", "15", **_asked(game), **folds))


def _choice(fight: Fight) -> Reminder:
    outcomes = {"d": ("d", fight.battle.losses("d")), "exchange": fight.exchange()}
    title, rule = f"{NAMES[fight.chooser()]}: d, or an exchange", "15.53"
    step = form(
        attacks.ChooseCombatResult,
        title,
        rule if fight.choosing == "attacker" else "15.55",
        fixed={"power": fight.chooser(), "attack": fight.id},
        choices={"take": {key: fight.words(*outcome) for key, outcome in outcomes.items()}},
        flow=FLOW,
        step=True,
    )
    return Reminder(title, step.rule, step, due=True)


def _further_round(game: Campaign, fight: Fight) -> Iterator[Reminder]:
    if again := attacks.next_round(fight):
        step = form(
            MakeGroundAttack,
            f"{NAMES[again.power]}: round {fight.round + 1}",
            "15.7",
            hint="Correct these to the units that are left, and whose CTL lets them go on.",
            fixed={"power": again.power, "against": again.against, "after": fight.id},
            folded=("features", *MODIFIERS),
            remembered=(),
            step=True,
            **_asked(game, "front", "paid", "ships", "ally") | {"defaults": msgspec.to_builtins(again)},
        )
        yield Reminder(
            f"{NAMES[again.power]} may fight round {fight.round + 1}, at +{fight.round}", "15.7", step
        )


def _conquest(game: Campaign, fight: Fight) -> Iterator[Reminder]:
    """Where the counters are not known, a part of the defenders' factors may well be all their units."""
    attack, lost, power = fight.attack, fight.defenders, fight.attack.power
    cleared = lost.ground >= attack.defenders or (lost.ground and not lost.entered)
    if not cleared or fight.attackers.ground >= attack.ground:
        return
    areas, name = all_areas(game), PARTIES.get(attack.against)
    steps: dict[str, Any] = {"flow": FLOW, "step": True}
    if attack.against in NAMES:
        held = {key: area.name for key, area in areas.items() if area.holder == attack.enemy}
        if held and len(held) == fight.areas:
            fixed = {"power": power}
            step = form(
                CaptureAreas, "Enter conquests", "35.73", fixed=fixed, choices={"areas": held}, **steps
            )
            yield Reminder(f"Enter any area that this takes from {name}", "35.73", step)
    elif (area := areas.get(attack.against)) and not is_friendly(game, power, attack.against):
        step = form(
            CaptureAreas,
            f"{NAMES[power]} conquers {name}",
            "83.11",
            fixed={"power": power, "areas": [attack.against]},
            without=["details.bombed" if area.value is None else "details"],
            **steps,
        )
        if area.value is None:
            step = replace(step, fields=tuple(replace(field, required=True) for field in step.fields))
        yield Reminder(f"{NAMES[power]} conquers {name}, if that was its capital", "83.11", step)


def reminders(game: Campaign) -> Iterator[Reminder]:
    latest = fights(game).values()
    yield from (_choice(fight) for fight in latest if fight.choosing)
    yield from losses.reminders(game)
    for fight in (fight for fight in latest if fight.phase == game.now.phase):
        yield from _further_round(game, fight)
        yield from _conquest(game, fight)
    if game.now.phase == "combat":
        for again in ground.round_forms(game):
            yield Reminder("The last attack may go on", "15.7", again)
    if game.now.phase in UNTIL_COMBAT and game.moving():
        yield Reminder("Ground attack", "15.5", attack_form(game))


def sheet(game: Campaign) -> Iterator[SheetSection]:
    note = "Finns, Swedes, Vlasovs and Communist Chinese start at 2; other minors and partisans at 1."
    yield level_section(game, "Combat training level", "41.92", ctl, NAMES, note)
    yield roll_only("a minor country's own attack, or isolated units' free one", ground.roll_form(game))


CHAPTER = Chapter(
    "ground-combat",
    "Ground combat",
    "15",
    records=(attacks.Fights, losses.OwedLosses, GivenFronts, ground.NextRounds, LatestOpponents),
    actions={
        MakeGroundAttack: attacks.make_ground_attack,
        attacks.ChooseCombatResult: attacks.choose_combat_result,
        losses.TakeCombatLosses: losses.take_combat_losses,
        AttackHex: ground.attack_hex,
    },
    notices={losses.LossesTaken: attacks.losses_taken, Leaving: attacks.leaving},
    forms=lambda game: [*([attack_form(game)] if game.moving() else []), *ground.round_forms(game)],
    sheet=sheet,
    reminders=reminders,
)
