"""Every Contract, typed by a player, through every result that it has, and undone."""

from itertools import cycle

import pytest

from evennia_changeling.world.mechanics.powers import planning
from evennia_changeling.world.mechanics.powers.use import Use
from evennia_changeling.world.mechanics.stage import Stage
from evennia_changeling.world.models import RecordRow
from tests.effects.playing import LOST

pytestmark = pytest.mark.slow

CHARTS = LOST.charts
CONTRACTS = CHARTS.of_kind("contract")
GROUPS = ("crown", "jewels", "mirror", "shield", "steed", "sword", "spring", "summer", "autumn", "winter", "goblin")
TRAITS = " ".join(f"{key}=3" for kind in ("attribute", "skill") for key in CHARTS.of_kind(kind))


def choices_for(power, seeming):
    """Its last mode that this seeming can use, with whatever option it cannot do without."""
    modes = [key for key, mode in power.modes.items() if not mode.if_ or seeming in mode.if_]
    return [*modes[-1:], *(key for key in power.only_if[:1] if key in power.options)]


def faces(result, dice_rolled):
    """For the user's own roll. Whoever resists it then fails."""
    successes = {"failure": 0, "success": 2, "exceptional": 5}.get(result)
    return [1] if successes is None else [8] * successes + [2] * (dice_rolled - successes)


def own_dice(ann, bob, key, chosen):
    sheets = {each.sheet.id: each.sheet for each in (ann, bob)}
    aim = CHARTS.powers[key].as_chosen(chosen).aim
    use = Use(
        power=key, user=ann.sheet.id, targets=() if aim == "self" else (bob.sheet.id,), choices=dict.fromkeys(chosen, 1)
    )
    planned = planning.plan(Stage(sheets=sheets, rulesets={"lost": LOST}, dice=None), use)
    resisted = planned.resistance(bob.sheet) if planned.power.roll.less and planned.power.is_hostile else None
    return planned.check(ann.sheet, resisted, planned.facing).pool.total


def open_records():
    return list(RecordRow.objects.filter(open=True).order_by("pk").values_list("pk", "state"))


@pytest.mark.parametrize("group", GROUPS)
def test_each_result_is_reached_and_undone(table, ann, bob, staff, dice, group):
    keys = [key for key in CONTRACTS if group in CHARTS.powers[key].tags]
    court = f"court={group} mantle=3" if group in CHARTS.mantles else ""
    ann(f"stat {TRAITS} wyrd=3 {court} contracts={', '.join(keys)}")
    bob("stat wits=3")
    staff("gear/give Bob=sword")
    bob("gear/wield sword")
    staff("hurt Bob=2 lethal")
    bob("invoke/consent Ann")
    dice.then = lambda sides: 2
    assert len(keys) == 10
    for key in keys:
        power = CHARTS.powers[key]
        seemings = cycle(power.benefits or ["ogre"])
        for result in ("success", "exceptional", "failure", "dramatic failure"):
            seeming = next(seemings)
            chosen = choices_for(power, seeming)
            variant = power.as_chosen(chosen)
            if variant.roll is None and result not in ("success", "exceptional"):
                continue
            ann(f"stat seeming={seeming}")
            if result == "dramatic failure":
                staff("effects/add Ann=-20 to magic for the next roll")
            if variant.roll and variant.roll.goal and result == "success":
                staff("effects/add Ann=+3 exceptional for the next roll")
            before = table.sheets(), open_records()
            if variant.roll:
                dice.load(
                    faces(
                        "exceptional" if variant.roll.goal and result == "success" else result,
                        own_dice(ann, bob, key, chosen),
                    )
                )
            said = ann(f"invoke {key}{'=Bob' * (variant.aim != 'self')}{' with ' * bool(chosen)}{', '.join(chosen)}")
            assert f"Ann uses {power.title(key)}" in said, said
            assert not dice.faces, (key, result)
            first_roll = (
                " ".join(said.split()).partition("Ann rolls")[2].partition("]: ")[2].partition(".")[0]
                if variant.roll
                else ""
            )
            expected = {"success": "successes", "exceptional": "exceptional success"}.get(result, result)
            assert not variant.roll or first_roll.endswith(expected), (key, result, said)
            assert ann.sheet.glamour < 12, key
            assert (ann.sheet.goblin_debt == 1) == (group == "goblin" and "failure" not in result), key
            staff(f"undo {said.entry}=A test")
            assert (table.sheets(), open_records()) == before, (key, result)
            if ann.sheet.effects:
                staff(f"effects/end Ann={ann.sheet.effects[0].title}")
