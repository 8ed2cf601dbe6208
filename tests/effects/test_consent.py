"""No way of writing a power lets one player harm another unasked."""

import pytest

from tests.effects.test_using_powers import physical_dice

RISKY = {
    "slumber": "{success: {grant: unconscious, to: target}}",
    "wither": "{success: {modify: health, set: 1, to: target}}",
    "unmake": "{success: {end: glow, to: target}}",
    "gamble": "{target: ally, roll: wits + occult, failure: {damage: 3, kind: aggravated, to: target}}",
    "fickle": "{target: ally, roll: wits + occult, success: {modify: dice, by: successes - 3}}",
}
POWERS = RISKY | {
    "mire": "{success: {modify: dice, by: -1, to: others}}",
    "cheer": "{success: {modify: dice, by: 1, to: place}}",
    "curse": "{target: enemy, success: [{modify: dice, by: -1}, {forbid: actions, to: others}]}",
    "glow": "{target: ally, lasts: wyrd hours, success: {modify: dice, by: 1}}",
}


@pytest.fixture
def cat(table, tmp_path, ann, bob, staff, dice):
    """A draft. Ann and Bob are approved."""
    (tmp_path / "ours.yaml").write_text(
        "ruleset: lost\npowers:\n" + "".join(f"  {k}: {v}\n" for k, v in POWERS.items())
    )
    table.settings.CHANGELING_DATA_DIRS = [str(tmp_path)]
    cat = table.player("Cat")
    for player in (ann, cat):
        player("stat wyrd=4 " + " ".join(f"{key}=1" for key in POWERS))
    staff("chargen/approve Ann"), staff("chargen/approve Bob")
    dice.then = lambda sides: 2
    return cat


@pytest.mark.parametrize("power", RISKY)
def test_a_power_that_could_harm_waits(cat, ann, bob, power):
    before = bob.sheet
    assert "invoke/accept" in ann(f"invoke {power}=Bob")
    assert bob.sheet == before
    assert "Ann uses" in bob("invoke/accept")


def test_a_boon_does_not_wait_nor_show_the_room_a_trait(cat, ann, bob):
    ann("invoke glow=Bob")
    assert physical_dice(bob) == 6 and "4 hours" in bob.heard() + bob("effects")
    assert "Glow" in (seen := cat.heard()) and "4 hours" not in seen


@pytest.mark.parametrize("line", ["invoke/consent Ann", "combat/start Ann"])
def test_harm_on_a_place_binds_a_player_by_consent_or_in_a_fight(cat, ann, bob, line):
    ann("invoke mire")
    assert physical_dice(bob) == 5
    bob(line)
    assert physical_dice(bob) == 4


def test_a_waiting_power_does_not_reach_into_a_fight_that_has_begun(table, cat, ann, bob):
    table.player("Dan")
    ann("invoke curse=Bob"), cat("combat/start Dan")
    assert "into a fight" in bob.refused("invoke/accept")
    assert "declines" in bob("invoke/decline")


def test_a_draft_cannot_displace_what_is_on_the_place(cat, ann, bob):
    ann("invoke cheer"), cat("invoke cheer"), cat("effects/end cheer")
    assert physical_dice(bob) == 6


def test_a_lent_storytellers_ruling_ends_with_the_loan(cat, ann, staff):
    staff("chargen/approve Cat"), staff("scene/lend Cat"), ann("scene/join")
    cat("effects/add Ann=-2 to physical for 900 turns")
    assert physical_dice(ann) == 3
    ann("scene/leave")
    assert physical_dice(ann) == 5
