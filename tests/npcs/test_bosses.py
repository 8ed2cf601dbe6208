"""Phases, events, mobs and the actions that only tactics have, in real fights."""

import pytest

from evennia_changeling.world.mechanics.npcs import forms
from evennia_changeling.world.services.kernel import lookup, records, sheet_store
from evennia_changeling.world.services.lost.calls import Call
from tests.dice import hits

BOSS = "ruleset: lost\nnpcs:\n  ogre king:\n    pools: {attack: 4, defense: 1, health: 10}\n"


@pytest.fixture
def fight(table, staff, ann, dice):
    """Ann, whose turn it is, against the Ogre King. Every later die misses."""

    def begin(more, *first):
        assert "is saved" in staff("npc/import " + BOSS + "".join(f"    {line}\n" for line in more.splitlines()))
        ann("stat strength=3 brawl=3 wits=3 dexterity=3")
        staff("npc/spawn ogre king")
        for line in first:
            staff(line)
        dice.load(10, 1)
        dice.then = lambda sides: 2
        staff("combat/start Ann vs Ogre King")
        return lambda name="Ogre King": sheet_store.read(lookup.find(staff.character, name))

    return begin


def strike(ann, dice, successes=1):
    dice.load(hits(successes, of=5))
    return ann("combat/attack ogre")


def kings_turn(table, ann):
    ann.heard()
    said = ann("combat/pass")
    table.wait(3)
    return f"{said}\n{ann.heard()}"


def test_phases_come_in_the_order_written_and_each_once(table, staff, ann, dice, fight):
    king = fight(
        "phases:\n"
        "  the long first one: {when: my health < 90%, text: He roars., do: [give me +2 armor as Hide]}\n"
        "  last: {when: my health < 90%, text: He weeps., tactics: [otherwise surrender]}"
    )
    said = strike(ann, dice, 2)
    assert said.index("He roars.") < said.index("He weeps.")
    assert (king().phases, king().tactics) == ({}, ("otherwise surrender",))
    assert "Hide" in staff("effects Ogre King")
    assert "its phase" not in said


@pytest.mark.parametrize(("wounds", "left"), [("keep", 4), ("reset", 7)])
def test_a_phase_becomes_another_template_and_is_undone_with_the_blow(staff, ann, dice, fight, wounds, left):
    king = fight(f"phases: {{beast: {{when: my health < 80%, become: thug, wounds: {wounds}}}}}")
    before = king()
    entry = strike(ann, dice, 3).entry
    assert f"Health {left}/7" in staff("sheet Ogre King")
    assert [each.key for each in king().gear] == ["baton"]
    staff(f"undo {entry}=Oops")
    assert king() == before


def test_a_blow_that_would_end_the_fight_begins_a_phase_that_resets(staff, ann, dice, fight):
    fight("phases: {again: {when: my health < 10%, wounds: reset}}", "hurt Ogre King=8 lethal")
    said = strike(ann, dice, 4)
    assert "wounds are gone" in said and "The fight is over" not in said
    assert "Health 10/10" in staff("sheet Ogre King")


def test_it_reacts_to_a_hit_at_once_and_not_to_a_miss(table, ann, dice, fight):
    fight("tactics: [on hit do give last attacker -2 to attack as Jarred, otherwise pass]")
    assert "Jarred" not in strike(ann, dice, 0)
    table.wait(3)
    assert "Jarred" in strike(ann, dice, 1)
    table.wait(3)
    assert "Jarred" in ann("combat/odds ogre")
    ann("combat/surrender")
    assert "Jarred" not in ann("effects")


def test_it_reacts_to_a_power_seen(table, ann, fight):
    ann("stat wyrd=2 contracts=Fae Cunning")
    fight('tactics: ["on fae cunning seen do say Cheat!", otherwise pass]')
    assert "Cheat!" in ann("invoke fae cunning")


def test_it_heals_and_that_takes_its_turn(table, staff, ann, fight):
    fight("tactics: [do heal me 2]", "hurt Ogre King=3 lethal")
    assert "attack" not in kings_turn(table, ann).partition("heals")[2].partition("Round")[0]
    assert "Health 9/10" in staff("sheet Ogre King")


def test_it_lays_an_effect_on_the_room(table, ann, fight):
    fight("tactics: [do give room -2 to attack for 3 turns as Fog]")
    kings_turn(table, ann)
    assert "Fog" in ann("combat/odds ogre")


@pytest.mark.parametrize("allowed", [False, True])
def test_a_threat_is_called_only_as_staff_have_allowed(table, staff, ann, bea, fight, allowed):
    fight("tactics: [do threaten gentry, otherwise pass]", *["npc/allow Ogre King"] * allowed)
    kings_turn(table, ann)
    assert len(records.involving(Call, ann.character.id)) == allowed
    assert "Only staff" in bea.refused("npc/allow Ogre King")


def test_it_attempts(table, staff, ann, fight):
    fight("labels: {seeming: ogre}\ntactics: [do attempt gate]")
    assert "Ogre King opens the gate" in kings_turn(table, ann)


def test_with_no_tactics_it_uses_its_powers(table, ann, fight):
    fight("labels: {seeming: ogre, contracts: Primal Glory}\ntraits: {wyrd: 3}")
    assert "uses Primal Glory" in kings_turn(table, ann)


def test_a_mob_fights_as_one_and_thins(table, staff, ann, dice):
    staff("npc/spawn mob of 3 thug")
    ann("stat strength=5 brawl=5")
    staff("hurt Thug Mob=6 lethal")
    dice.load(10, 1)
    dice.then = lambda sides: 2
    staff("combat/start Ann vs Thug Mob")
    assert "3 of them" in ann("combat")
    dice.load(hits(4, of=8))
    assert "which leaves 2" in ann("combat/attack thug")
    mob = sheet_store.read(lookup.find(staff.character, "Thug Mob"))
    assert (forms.mob_size(mob), mob.health.lethal) == (2, 0)
    table.wait(3)
    assert "Mob of 2" in staff("ledger Thug Mob") + staff.heard() + staff("effects Thug Mob")


def test_phases_are_written_by_command(bea):
    bea("npc/create hag=thug")
    assert "Begin one" in bea.refused("npc/phase hag/rage/text=Grr")
    for line in ("when=my health < 50%", "become=briarwolf", "do=say Now: run", "tactics=otherwise flee"):
        assert "is saved" in bea(f"npc/phase hag/the rage/{line}")
    bea("npc/phase hag/end/when=round >= 9")
    shown = bea("npc hag")
    assert shown.index("the rage") < shown.index("Now: run") < shown.index("Phase: end")
    assert "Did you mean briarwolf" in bea.refused("npc/phase hag/end/become=brirwolf")
    assert "takes a turn" in bea.refused("npc/phase hag/end/do=attack nearest")
    bea("npc/phase hag/the rage=")
    assert "the rage" not in bea("npc hag")


def test_a_template_that_another_becomes_cannot_be_deleted(bea):
    entry = bea("npc/create wolf form=briarwolf").entry
    bea("npc/create hag=thug")
    bea("npc/tactic hag=when my health < 50% do become wolf form resetting wounds")
    assert "'hag' would not work" in bea.refused("npc/delete wolf form")
    assert "leave hag naming" in bea.refused(f"undo {entry}=No")


@pytest.mark.parametrize(
    ("template", "knob", "words"),
    [
        ("thug", "health=3", "Health 10/10"),
        ("thug", "defense=2", "Defense 4"),
        ("goon", "health=3", "15/15"),
        ("freehold rowdy", "health=2", "2 extra Bruised"),
    ],
)
def test_a_knob_changes_the_sheet(bea, template, knob, words):
    bea(f"npc/create foe={template}"), bea(f"npc/set foe/adjust {knob}"), bea("npc/spawn foe")
    assert words in bea("sheet foe")


def test_a_players_orders_cannot_use_what_is_for_npcs(ann):
    for rule in ("do heal me 5", "do give me +5 to attack", "do become huntsman", "on hit do heal 3"):
        assert "Only an NPC" in ann.refused(f"combat/orders {rule}")


def test_it_takes_the_adjustment_and_the_numbers_of_what_it_becomes(staff, ann, fight):
    staff("npc/create big=thug"), staff("npc/set big/adjust health=10 mob=2")
    king = fight("phases: {big: {when: round >= 1, become: big}}")
    assert "Health 17/17" in staff("sheet Ogre King") and forms.mob_size(king()) == 2


def test_one_blow_begins_one_phase_and_last_words_are_said(table, staff, ann, dice, fight):
    fight("phases: {a: {when: hit, text: ONE}, b: {when: hit, text: TWO}, c: {when: i am down, text: RATTLE}}")
    said = strike(ann, dice)
    assert "ONE" in said and "TWO" not in said
    table.wait(3)
    assert "TWO" in strike(ann, dice)
    table.wait(3)
    staff("hurt Ogre King=9 lethal")
    assert "RATTLE" in strike(ann, dice, 5)


def test_a_mob_thins_outside_a_fight(staff):
    staff("npc/spawn mob of 5 thug")
    assert "which leaves 4" in staff("hurt Thug Mob=7 lethal")
