from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from evennia_changeling.world.data.rulebook import assemble
from evennia_changeling.world.mechanics.effects.active import Effect
from evennia_changeling.world.mechanics.errors import Refusal
from evennia_changeling.world.mechanics.fights import engine
from evennia_changeling.world.mechanics.fights.protocol import Setup
from evennia_changeling.world.mechanics.lost.tracks import HealthTrack
from evennia_changeling.world.mechanics.npcs import checking, grammar, templates
from evennia_changeling.world.mechanics.npcs.senses import Senses
from tests.dice import Script

LOST = assemble().rulesets["lost"]
RULES = LOST.fight_rules()


@pytest.fixture
def senses():
    """Privateer 1 and its ally 2 face thugs 3 (hurt, a spellcaster), 4 (near) and 5 (badly hurt)."""
    arena = engine.empty_arena(RULES, Script(10, 1, 1, 1, 1))
    for id, name in enumerate(("Me", "Pal", "Cal", "Dee", "Eli"), 1):
        sheet = templates.build(LOST, LOST.charts.npcs, "thug" if id > 1 else "privateer", id, name)
        sheet = replace(sheet, health=HealthTrack(lethal={1: 1, 3: 1, 5: 5}.get(id, 0)))
        engine.enlist(RULES, arena, sheet, "us" if id < 3 else "them")
    engine.begin(RULES, arena, Setup(distance=10))
    arena.fighter(4).position, arena.fighter(3).casts = 4, True
    arena.fighter(1).struck_by, arena.fighter(2).struck_by = 3, 5
    arena.put(replace(arena.sheets[4], bleeding=(2,), effects=(Effect(key="shaken"),)))
    return Senses(RULES, arena, RULES.waiting(arena)[0])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("my health = 85%", True),
        ("ally health < 100%", False),
        ("an enemy's health ≤ 17%", True),
        ("enemy health = 28%", False),
        ("target health = 100%", True),
        ("enemies = 3 and allies == 1 and outnumbered", True),
        ("Round>1", False),
        ("distance = 4 and ammunition = 6 and glamour >= 10 and willpower = 4", True),
        ("enemy is bleeding and I am not bleeding and i am hurt", True),
        ("enemy is shaken", False),
        ("ally is down", False),
        ("struck and Cal struck last", True),
        ("Dee struck last", False),
        ("attacked", False),
    ],
)
def test_conditions_see_what_a_player_could(senses, condition, holds):
    tactic = grammar.parse(f"when {condition} do attack nearest", RULES)
    assert all(senses.holds(test, senses.target(tactic.target)) for test in tactic.tests) == holds


def test_a_chance_is_a_d100(senses):
    test = grammar.parse("when chance 25% do flee", RULES).tests[0]
    senses.arena.dice = Script(25, 26)
    assert [senses.holds(test, None) for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("target", "name"),
    [
        ("weakest", "Eli"),
        ("the strongest enemy", "Dee"),
        ("", "Dee"),
        ("last attacker", "Cal"),
        ("an ally’s attacker", "Eli"),
        ("a spellcaster", "Cal"),
        ("at random", "Eli"),
        ("named dee", "Dee"),
        ("weakest ally", "Pal"),
    ],
)
def test_targets(senses, target, name):
    senses.arena.dice = Script(3)
    assert senses.target(grammar.parse(f"do attack {target}", RULES).target).name == name


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("flee if hurt", "A rule reads"),
        ("when my helth < 30% do flee", "Did you mean health?"),
        ("when my health < 30 do flee", "percentage"),
        ("when enemy glamour < 3 do flee", "not something that a fighter can know"),
        ("when once or struck do flee", "write two rules"),
        ("when i am bleding do flee", "Did you mean bleeding?"),
        ("do atack", "Did you mean attack?"),
        ("do attack weekest", "Did you mean weakest?"),
        ("do attack nearest with hed", "Did you mean head?"),
        ("do call 2 brirwolf", "Did you mean briarwolf?"),
        ("do call 50 briarwolf", "from 1 to 4"),
        ("do threaten gentri", "Did you mean gentry?"),
        ("when target is hurt do flee", "must name one"),
    ],
)
def test_a_bad_rule_is_explained(line, message):
    sheet = templates.build(LOST, LOST.charts.npcs, "thug", 1, "Thug")
    with pytest.raises(Refusal) as refusal:
        checking.check_tactic(LOST, LOST.charts.npcs, sheet, line)
    assert message in str(refusal.value)


VOCABULARY = "when do otherwise and my health < = % 30 is not enemy attack with named call say once"
WORDS = st.sampled_from(VOCABULARY.split())


@settings(max_examples=400)
@given(st.text(max_size=500) | st.lists(WORDS | st.text(max_size=4), max_size=10).map(" ".join))
def test_any_text_is_a_rule_or_a_refusal(text):
    try:
        assert grammar.parse(text, RULES).action in (*RULES.moves, *grammar.SPECIAL_ACTIONS)
    except Refusal as refusal:
        assert str(refusal)
