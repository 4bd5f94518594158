"""Battles that cannot be, and stored battles that do not fit their engagement."""

import pytest
from msgspec.structs import replace

from games.combat.battle import BattleHits, BattleStack, check_battle, check_engagement
from games.combat.model import CombatRules, Engagement
from games.editions.classic import CLASSIC
from tests.combat.battle_table import Table, land, power, refused, sea, theatre


def convoy(*cargo, **more):
    return sea(power("germany", "1 transport", cargo=cargo, **more), "1 submarine", **more)


@pytest.mark.parametrize(
    ("engagement", "code"),
    [
        (Engagement(CombatRules()), "no-battlefield"),
        (land("0 tank", "1 tank"), "no-attacker"),
        (land("", "1 tank", bombard="1 cruiser"), "no-attacker"),
        (sea("", "1 cruiser"), "no-attacker"),
        (sea("1 cruiser"), "no-defender"),
        (land("1 cruiser", "1 tank"), "ship-on-land"),
        (sea("1 cruiser", "1 aa-gun"), "land-unit-at-sea"),
        (land("1 tank, 1 aa-gun", "1 tank"), "cannot-attack"),
        (land("1 artillery", "1 tank", edition=CLASSIC), "unknown-unit"),
        (convoy("1 zeppelin"), "unknown-unit"),
        (convoy("2 tank"), "overloaded-transport"),
        (convoy("1 tank, 1 artillery"), "overloaded-transport"),
        (convoy("3 infantry"), "overloaded-transport"),
        (convoy("1 fighter"), "overloaded-transport"),
        (convoy("1 factory"), "overloaded-transport"),
        (convoy("1 tank, 1 infantry", edition=CLASSIC), "overloaded-transport"),
        (convoy("1 tank", "1 tank"), "too-much-cargo"),
        (sea(power("germany", "1 cruiser", damaged="1 cruiser"), "1 cruiser"), "cannot-be-damaged"),
        (sea(power("germany", "1 battleship", damaged="2 battleship"), "1 cruiser"), "cannot-be-damaged"),
        (land("1 fighter", "1 tank", paratroopers="1 infantry"), "too-few-bombers"),
        (land("1 bomber", "1 tank", paratroopers="1 tank"), "cannot-drop"),
        (land("", "1 tank", seaborne="1 fighter"), "cannot-land"),
        (land("", "1 tank", seaborne="1 tank", bombard="1 destroyer"), "cannot-bombard"),
        (replace(sea("1 cruiser", "1 cruiser"), seaborne={"tank": 1}), "no-landing"),
        (land("1 tank", "1 tank", "1 tank"), "bad-defenders"),
        (land("1 tank", power("germany", "1 tank")), "attacks-itself"),
        (land("1 tank", sea=theatre(power("italy", "1 cruiser"), "1 cruiser")), "two-attackers"),
        (land("1000 infantry", "1 tank", seaborne="1 infantry"), "too-many-units"),
    ],
)
def test_a_battle_that_cannot_be_is_refused(engagement, code):
    with refused(code):
        check_engagement(engagement)


@pytest.mark.parametrize(
    "engagement",
    [
        sea("1 cruiser", "3 fighter, 1 bomber"),
        land("", "1 tank", seaborne="1 infantry", bombard="9 cruiser"),
        land("1000 infantry", "1000 infantry"),
        convoy("1 aa-gun, 1 infantry"),
        convoy("2 infantry", edition=CLASSIC),
    ],
)
def test_what_the_map_may_explain_is_accepted(engagement):
    assert Table(engagement).prompt


def with_defenders(battle, *stacks):
    return replace(battle, defender=replace(battle.defender, stacks=stacks))


@pytest.mark.parametrize(
    "edit",
    [
        lambda battle: replace(battle, stage="sea"),
        lambda battle: replace(battle, step="over"),
        lambda battle: replace(battle, step="attacker-submerges"),
        lambda battle: replace(battle, prompt=None),
        lambda battle: replace(battle, hits=BattleHits(any_unit=2)),
        lambda battle: replace(battle, prompt=replace(battle.prompt, role="attacker")),
        lambda battle: with_defenders(battle, BattleStack("uk", "infantry", 9), BattleStack("uk", "tank", 1)),
        lambda battle: with_defenders(battle, BattleStack("usa", "infantry", 2)),
        lambda battle: with_defenders(
            battle, BattleStack("uk", "infantry", 2, hit=3), BattleStack("uk", "tank", 1)
        ),
    ],
)
def test_a_battle_edited_by_hand_is_refused(edit):
    table = Table(land("2 tank", "2 infantry, 1 tank")).hits(1)
    with refused("bad-battle"):
        check_battle(table.engagement, edit(table.battle))


def test_a_battle_stored_with_other_wording_still_plays():
    table = Table(land("1 tank", "1 tank"))
    table.battle = replace(table.battle, prompt=replace(table.prompt, text="Roll."))
    check_battle(table.engagement, table.battle)
    assert table.hits(1).hits(0).outcome.captured
