"""The words that Lost's rules read in effects."""

from ..effects.vocabulary import DEEDS, Vocabulary
from .tracks import HARMS

_OF_A_ROLL = ("again", "exceptional", "successes", "least successes")
_ROLL_STATES = ("rote", "chance die", "second chance", "second thoughts", "unfailing", "lifted", "treacherous")
_AFFLICTIONS = ("chance die", "treacherous", "second thoughts", "prone", "bound", "stunned", "unconscious")

VOCABULARY = Vocabulary(
    roll_figures=("dice", *_OF_A_ROLL, *_ROLL_STATES),
    figures=(
        *(*_OF_A_ROLL, "resistance", "size", "health", "speed", "species factor", "initiative", "defense", "dodge"),
        *("wound penalty", "nerve", "armor", "ballistic armor", "damage", "staying conscious"),
        *("reach", "range", "weapon initiative", "deflection", "dice a wound", "bonds"),
        *("clarity", "touchstones", "attached touchstones", "mental armor", "clarity attack", "clarity damage"),
    ),
    states=(
        *(*_ROLL_STATES, "prone", "bound", "stunned", "unconscious"),
        *("lethal blows", "worse blows", "aggravated blows", "surprising", "draining grip", "webbing"),
        *(
            "defense against guns",
            "defense when surprised",
            "never surprised",
            "free dodge",
            "dodges guns",
            "never faints",
        ),
        *("intangible", "unseen", "masked", "unmasked", "absolved", "fasting", "debt free", "unbreakable gear"),
        *("foresight", "staunched", "keen senses", "animal"),
    ),
    situations=("lucid", "low willpower", "dying", "fighting", "veiled", "working magic"),
    afflictions=_AFFLICTIONS,
    bans={
        **DEEDS,
        "actions": "act",
        "rolls": "make a roll",
        "extended actions": "take extended actions",
        "defense": "use Defense",
        "full defense": "use more than half Defense",
        "full speed": "use more than half Speed",
        "two hands": "use both hands",
        "fighting styles": "use fighting styles",
        "ranged attacks": "attack at range",
        "retreat": "move away",
        "hiding": "hide",
        "willpower": "spend Willpower",
        "regaining willpower": "regain Willpower",
        "breaking points": "face a breaking point",
        "clarity healing": "heal Clarity",
        "bashing healing": "heal bashing damage",
    },
    deeds=("rolls",),
    tags=(
        *("perception", "attack", "close", "ranged", "distant", "gun", "unarmed", "grapple"),
        *("head", "torso", "arms", "legs", "eye", "conjured", "pulled", "iron", "weapon", "sacrifice"),
        *(
            "willpower",
            "contested",
            "extended",
            "ambush",
            "harvest",
            "suffered",
            "unskilled",
            "toxin",
            "bodiless blow",
            "court contract",
            "own court",
        ),
        *("fire", "water", "earth", "air", "ice", "lightning", "wood"),
    ),
    ward_breakers=("iron",),
    wards=("armor", "ballistic armor", "defense", "damage taken", "absorb", "redirect", "immune to", "against "),
    harms=HARMS,
    resources=("willpower", "glamour", "goblin debt", "beats"),
    changeable=("attribute", "skill", "merit"),
    derived=(
        "size",
        "speed",
        "defense",
        "clarity",
        "glamour",
        "willpower",
        "wounds",
        "pain",
        "clarity damage",
        "goblin debt",
    ),
    pool_words=("willpower", "defense", "clarity", "clash"),
    roll_parts=("less",),
    verbs=("clarity attack", "clarity", "reveal", "appear", "prevail", "ease", "wield", "batter", "slip", "rewind"),
    moments={
        "attack": "on attacking",
        "attacked": "when attacked",
        "dodge": "on dodging an attack",
        "drain": "on the grapple move drain",
        "surprised": "when surprised",
    },
)
