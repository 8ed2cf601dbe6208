"""Each field that format 1 had for an effect still does what it did."""

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.dreaming.sheet import extra_actions, extra_levels, is_a, is_wyrd
from evennia_changeling.world.mechanics.effects import expiry
from evennia_changeling.world.mechanics.effects.in_force import forbidding
from evennia_changeling.world.services.kernel import codec

RULESETS = assemble().rulesets


def old(key, **fields):
    rules = RULESETS[key]
    stored = codec.fields_of(rules.new_sheet(1, "Ann"), leaving_out={"effects"}) | fields | {"format": 1}
    return codec.load(rules.sheet_type, rules.from_format_1(stored)), rules


def after(sheet, moment):
    return [effect.key for effect in expiry.after(sheet.effects, moment, 0)[0]]


def test_conditions_and_marks_keep_their_spans():
    held = [{"key": "spooked", "for_scene": True}, {"key": "broken", "persistent": True}]
    sheet, _ = old("lost", conditions=held, scene_marks={"failed aid from 7": 2})
    assert sheet.condition("broken").persistent and sheet.marks("failed aid from", 7) == 2
    assert after(sheet, "scene") == ["broken"]


def test_oakenshield_and_quicksilver():
    sheet, rules = old("dreaming", extra_levels=3, extra_levels_again=2, extra_actions=1, extra_actions_next=2)
    assert (extra_levels(sheet, rules), extra_actions(sheet, rules)) == (3, 1)
    assert extra_actions(sheet, rules, next_turn=True) == 2
    assert after(sheet, "scene") == ["oakenshield"]


def test_the_wyrd_and_an_enchantment():
    sheet, rules = old("dreaming", labels={"kind": "mortal"}, wyrd_turns=1, enchanted_until=50.0)
    assert is_wyrd(sheet) and is_a(sheet, rules, "fae sight")
    assert (after(sheet, "turn"), expiry.next_due(sheet.effects)) == (["enchanted"], 50.0)


def test_a_skirmish_power_at_work():
    sheet, rules = old("skirmish", effects=[{"power": "halt", "turns": 1}])
    assert forbidding(sheet, rules.charts, "flee") and sheet.effects[0].hostile
    assert after(sheet, "turn") == []
