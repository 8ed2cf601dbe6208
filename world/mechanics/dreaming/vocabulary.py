"""The words that the Dreaming's rules read in effects."""

from ..effects.vocabulary import DEEDS, Vocabulary

_ROLL_STATES = ("never botches", "tens again", "second chance", "doomed")

VOCABULARY = Vocabulary(
    roll_figures=("dice", "difficulty", "successes", *_ROLL_STATES),
    figures=(
        *("difficulty", "successes", "actions", "initiative", "speed", "damage", "damage difficulty", "soak"),
        *("encumbrance", "wound penalty", "bruised levels", "banality trigger", "banality gained", "unleashing"),
        "piercing",
    ),
    counts=("oaths",),
    states=(*_ROLL_STATES, "wyrd", "unseen", "autumnal", "castigated", "iron proof"),
    situations=("slain", "fighting", "badly hurt", "c20 holly strike", "heather balm allowed"),
    afflictions=("doomed", "castigated"),
    bans={
        **DEEDS,
        "actions": "act",
        "defense": "defend",
        "two hands": "use both hands",
        "running": "run",
        "natural healing": "heal with time",
        "willpower": "spend Willpower",
        "regaining willpower": "regain Willpower",
    },
    tags=("attack", "close", "ranged", "gun", "defense", "initiative", "cantrip", "targeted", "bite", "peer", "fire"),
    harms=("real", "chimerical", "aggravated", "iron"),
    resources=("willpower", "glamour", "banality", "dross"),
    changeable=("attribute", "ability", "background"),
    verbs=("damage dice", "dispel", "revive", "temper", "banality trigger", "enchant", "diagnose"),
    roll_parts=("difficulty",),
)
