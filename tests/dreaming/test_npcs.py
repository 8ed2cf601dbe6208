"""The Dreaming's NPCs, and what tactics can do and see in its fights."""

from dataclasses import replace

import pytest

from evennia_changeling.world.mechanics.dreaming.sheet import Wounds
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.npcs import checking, grammar, report, simulation, templates
from evennia_changeling.world.mechanics.npcs.chart import Template
from evennia_changeling.world.mechanics.npcs.deeds import Company
from evennia_changeling.world.mechanics.npcs.senses import Senses
from evennia_changeling.world.mechanics.npcs.tactics import Pilot
from tests.dice import hits
from tests.dreaming.magic import mark, quickened, shielded
from tests.dreaming.ring import ANN, BOB, CAT, DREAMING, Ring, fae

NPCS = DREAMING.charts.npcs


def npc(*tactics, kit=(), **traits):
    return replace(fae(*kit, npc=True, **traits), tactics=tactics)


def plays(ring, *faces):
    """The awaited NPC chooses. Returns all that was told."""
    ring.dice.load(*faces)
    seen = len(ring.arena.events)
    Pilot(ring.rules, ring.arena, Company(None, None)).play(engine.waiting(ring.rules, ring.arena)[0])
    assert not ring.dice.faces
    return ring.told(seen)


def holds(ring, who, condition):
    prompt = replace(engine.waiting(ring.rules, ring.arena)[0], who=who)
    (test,) = grammar.parse(f"when {condition} do pass", ring.rules).tests
    return Senses(ring.rules, ring.arena, prompt).holds(test, None)


def test_quick_pools_become_the_dice_that_are_rolled():
    pools = {"attack": 7, "dodge": 4, "damage": 3, "soak": 2, "initiative": 5}
    sheet = templates.build(DREAMING, {"mook": Template(pools=pools)}, "mook", 1, "Mook")
    attacks = {sheet["dexterity"] + sheet[skill] for skill in ("melee", "brawl", "firearms", "archery", "athletics")}
    others = (sheet["dexterity"] + sheet["dodge"], sheet["strength"], sheet["stamina"])
    assert (attacks, others, sheet["wits"] + sheet["alertness"]) == ({7}, (4, 3, 2), 5)


def test_a_cantrip_is_aimed_like_an_attack():
    caster = npc("do cast weakest with holly strike realms=fae", fae=1, **{"dragons ire": 4})
    ring = Ring(caster, fae(), replace(fae(), wounds=Wounds(real=1)))
    ring.do(CAT, "pass")
    ring.do(BOB, "pass")
    plays(ring, hits(2, 5), hits(0, 3))
    assert (ring.sheet(BOB).wounds, ring.sheet(CAT).wounds) == (Wounds(), Wounds(real=1, aggravated=2))


def test_a_misspelt_cantrip_is_caught_when_the_rule_is_saved():
    with pytest.raises(Refusal, match=r"(?i)holly"):
        checking.check_tactic(DREAMING, NPCS, npc(), "do cast weakest with hollie strike realms=fae")


def test_a_rule_can_give_up_its_action_to_defend():
    ring = Ring(fae(), npc("when attacked do parry all", "otherwise attack", kit=["sword"]))
    plays(ring)
    told = ring.do(ANN, "attack", hits(1, 6), hits(1, 6))
    assert "Bob gives up the plan" in told and "Bob parries: 6 dice at difficulty 7" in told


def test_the_ire_is_free_and_quicksilver_gives_an_npc_its_extra_actions():
    ring = Ring(replace(npc("do ire", "otherwise attack", remembrance=1), effects=(quickened(2),)), fae(dodge=0))
    ring.do(BOB, "pass")
    ring.state(BOB).turn.spent = True
    plays(ring, hits(1, 4))
    plays(ring)
    plays(ring)
    assert plays(ring, hits(0, 18)).count("Ann attacks Bob (punch): 6 dice") == 3


@pytest.mark.parametrize(
    ("move", "state"),
    [
        ("attack", "enemy is about to attack"),
        ("attack", "i am under attack"),
        ("cast hopscotch realms=fae", "enemy is about to cast"),
        ("unleash wayfare=away", "enemy is about to unleash"),
        ("flee", "enemy is about to flee"),
        ("dodge", "enemy is about to dodge"),
        ("parry", "enemy is about to parry"),
        ("block", "enemy is about to block"),
        ("delay", "enemy is yielding"),
    ],
)
def test_the_quicker_fighter_sees_what_was_declared(move, state):
    ring = Ring(fae(), fae("sword", "shield", wayfare=1, fae=1))
    assert not holds(ring, ANN, state)
    ring.do(BOB, move)
    assert holds(ring, ANN, state)


FIGHTER_STATES = {
    "surprised": {"surprised": True},
    "stunned": {"stunned_in": 2},
    "on the ground": {"prone": True},
    "mounted": {"mounted": True},
    "aiming": {"aim": 1},
    "held": {"held_by": ANN},
    "holding on": {"holding": ANN},
    "fleeing": {"fleeing": True},
    "in cover": {"cover": "wall"},
    "jammed": {"jammed": [1]},
    "disarmed": {"dropped": 1},
    "ready to riposte": {"parried": ANN},
}
SHEET_STATES = {
    "quickened": {"effects": (quickened(1),)},
    "shielded": {"effects": (shielded(1),)},
    "wyrd": {"effects": (mark("wyrd"),)},
    "in the ire": {"effects": (mark("ire"),)},
    "unenchanted": {"labels": {"kind": "mortal"}},
}


@pytest.mark.parametrize("state", [*FIGHTER_STATES, *SHEET_STATES])
def test_states(state):
    ring = Ring(fae(), fae())
    assert not holds(ring, ANN, f"enemy is {state}")
    vars(ring.state(BOB)).update(FIGHTER_STATES.get(state, {}))
    ring.change(BOB, **SHEET_STATES.get(state, {}))
    assert holds(ring, ANN, f"enemy is {state}")


def test_a_mortal_cannot_see_the_ire():
    ring = Ring(fae(labels={"kind": "mortal"}), replace(fae(), effects=(mark("ire", 1),)))
    assert not holds(ring, ANN, "enemy is in the ire")


def test_a_sample_fight_shows_chimerical_wounds():
    sides = simulation.line_up(DREAMING, NPCS, [["toll knight"], ["freehold rowdy"]])
    page = report.sample_page(simulation.Matchup(DREAMING, NPCS, ("A", "B"), sides), 1)
    told = " ".join(block.text for block in page[1:])
    assert "(chimerical)" in told and "no wound shows" not in told
