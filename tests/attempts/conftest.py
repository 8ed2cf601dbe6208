import pytest

from evennia_changeling.world.data.rulebook import assemble

# Every pool of an Attribute and an Ability is 5 dice.
ATTRIBUTES = "str=3 dex=3 sta=3 cha=3 man=3 app=3 per=3 int=3 wits=3"
ABILITIES = (
    "athletics repair stealth drive etiquette leadership intimidation subterfuge expression empathy enigmas research "
    "investigation survival larceny firearms"
)
CAPABLE = ATTRIBUTES + "".join(f" {name}=2" for name in ABILITIES.split())


@pytest.fixture(scope="session")
def rules():
    return assemble().rulesets["dreaming"]


@pytest.fixture
def table(table):
    table.settings.CHANGELING_RULESET = "dreaming"
    return table


@pytest.fixture
def ann(ann):
    assert "now has" in ann(f"stat {CAPABLE}")
    return ann


@pytest.fixture
def guard(table, staff):
    """Willpower 5, and 3 dice to resist or look back."""
    guard = table.npc("Guard")
    traits = "willpower=5 per=2 alertness=2 investigation=1 wits=2 streetwise=1 int=4 subterfuge=3 cha=2 intimidation=1"
    assert "now has" in staff(f"stat Guard/{traits} dex=2 athletics=1 drive=1")
    return guard


@pytest.fixture
def roll(ann, dice):
    """Load these faces, and have Ann type a line."""

    def roll(line, *faces):
        dice.load(*faces)
        return ann(line)

    return roll
