"""The four duels: their terms, their oaths, and how each ends."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from ... import gear
from ...advancement import earn
from ...errors import Refusal
from ...sheet import changed, with_trait
from ...words import choose, yes_or_no
from ..sheet import DreamingSheet, Rules, willpower_reading
from .charts import DreamingWeapon
from .combatant import Combatant
from .state import Action, DreamingArena, Terms

FORSWEAR = "forswear"
MONARCH = 6
WEAPONS = ("any", "light", "blades", "chimerical", "real", "iron", "none")
TERMS = ("kind", "weapons", "armor", "cantrips")


@dataclass(frozen=True)
class Kind:
    title: str
    until: str
    oath: str
    usual: Terms
    deaths: tuple[str, ...] = ()
    """Those that end it. With none, nobody need die."""


KINDS = {
    "scarlet trip": Kind(
        "the Scarlet Trip",
        "to first blood",
        "One red drop shall settle this. We will keep the terms, and leave the quarrel where it falls.",
        Terms(kind="scarlet trip", weapons="light", armor=False),
    ),
    "dragons dance": Kind(
        "the Dragon's Dance",
        "until one yields",
        "We will keep the terms until one of us says enough, and the other will hear it. Let the Dreaming judge.",
        Terms(),
    ),
    "danse macabre": Kind(
        "the Danse Macabre",
        "to the death",
        "Two come to this ground, and one will leave it. We will keep the terms, and neither run nor beg.",
        Terms(kind="danse macabre"),
        ("chimerical", "banal", "fae"),
    ),
    "dance of iron": Kind(
        "the Dance of Iron",
        "to the death of body and soul",
        "Let there be nothing left of you to dream again.",
        Terms(kind="dance of iron", weapons="iron", armor=False),
        ("banal", "fae"),
    ),
}
_ALIASES = {"first blood": "scarlet trip", "yield": "dragons dance", "death": "danse macabre", "iron": "dance of iron"}


def amended(terms: Terms, fields: Mapping[str, str]) -> Terms:
    if "kind" in fields:
        word = fields["kind"].strip().lower().removeprefix("the ")
        terms = KINDS[choose(word, KINDS, "kind of duel", aliases=_ALIASES)].usual
    if "weapons" in fields:
        terms = replace(terms, weapons=choose(fields["weapons"], WEAPONS, "choice of weapons"))
    if "armor" in fields:
        terms = replace(terms, armor=yes_or_no(fields["armor"], "Armor"))
    if "cantrips" in fields:
        terms = replace(terms, cantrips=yes_or_no(fields["cantrips"], "Cantrips"))
    if terms.kind == "dance of iron" and (terms.armor or terms.weapons != "iron"):
        raise Refusal("The Dance of Iron is always fought with iron, and without armor.")
    return terms


def describe(terms: Terms) -> str:
    kind, armor, cantrips = KINDS[terms.kind], "yes" if terms.armor else "no", "yes" if terms.cantrips else "no"
    return f"{kind.title}, {kind.until} (weapons {terms.weapons}, armor {armor}, cantrips {cantrips})"


def briefing(terms: Terms) -> str:
    kind = KINDS[terms.kind]
    way_out = "To surrender, flee or leave" if kind.deaths else "combat/surrender yields it. To flee or leave"
    return f"It is fought {kind.until}. {way_out} breaks the oath, and costs a permanent point of Willpower."


def as_setup(terms: Terms) -> dict[str, str]:
    """What `amended` reads back."""
    return {key: str(getattr(terms, key)) for key in TERMS}


def remarks(challenger: DreamingSheet, challenged: DreamingSheet, terms: Terms) -> list[str]:
    """What custom has to say about a challenge."""
    said = {
        f"{challenged.name} is of higher rank, and may refuse with honor.": challenged["title"] > challenger["title"],
        f"{challenger.name} stoops to a lower rank, to teach a lesson.": challenged["title"] < challenger["title"],
        "The Dance of Iron is against the law.": terms.kind == "dance of iron",
    }
    return [words for words, holds in said.items() if holds]


def refusal_of(challenged: DreamingSheet, challenger: DreamingSheet) -> str:
    outranks = challenged["title"] > challenger["title"]
    cost = "as their higher rank allows, with little loss of honor" if outranks else "and the court will remember it"
    return f"{challenged.name} refuses {challenger.name}'s challenge, {cost}."


def allows(terms: Terms, weapon: DreamingWeapon) -> bool:
    """Bare hands are always allowed, and iron only by name."""
    if not weapon.hands:
        return True
    if weapon.harm == "iron" or terms.weapons == "iron":
        return weapon.harm == terms.weapons
    return {
        "any": True,
        "light": "light" in weapon.tags,
        "blades": "blade" in weapon.tags,
        "chimerical": weapon.harm == "chimerical",
        "real": weapon.harm != "chimerical",
    }.get(terms.weapons, False)


def require_fit(sheet: DreamingSheet, rules: Rules, terms: Terms) -> None:
    held = gear.wielded(sheet, rules.charts)
    barred = [item for item in held if not allows(terms, rules.charts.weapons[item.key])]
    barred += [item for item in gear.worn(sheet, rules.charts) if not terms.armor]
    if barred:
        raise Refusal(f"The terms bar {sheet.name}'s {barred[0].key}. First: gear/stow {barred[0].key}")
    boons = [each for each in sheet.effects if each.kind == "power" and not each.hostile and not terms.cantrips]
    if boons:
        raise Refusal(f"The terms bar cantrips, and {sheet.name} is under one. First: effects/end {boons[0].key}")
    if terms.weapons == "iron" and not any(rules.charts.weapons[item.key].harm == "iron" for item in held):
        raise Refusal(f"{sheet.name} must wield cold iron for this duel. gear/wield readies it.")


def _terms_on(me: Combatant) -> Terms | None:
    duel = me.arena.fight.duel
    return duel.terms if duel and me.id in duel.sworn and me.id not in duel.forsworn else None


def _warn(action: Action, what: str) -> None:
    if FORSWEAR not in action.flags:
        price = "breaks your oath, and costs a permanent point of Willpower"
        raise Refusal(f"{what} {price}. To do it anyway, add the word {FORSWEAR} to the combat move.")


def check_weapon(me: Combatant, action: Action, weapon: DreamingWeapon) -> None:
    if (terms := _terms_on(me)) and not allows(terms, weapon):
        _warn(action, "Using that weapon")


def note_weapon(me: Combatant, weapon: DreamingWeapon) -> None:
    if (terms := _terms_on(me)) and not allows(terms, weapon):
        break_oath(me, "using a barred weapon")


def check_shield(me: Combatant, action: Action) -> None:
    if (terms := _terms_on(me)) and not terms.armor:
        _warn(action, "Taking up a shield")


def note_shield(me: Combatant) -> None:
    if (terms := _terms_on(me)) and not terms.armor:
        break_oath(me, "taking up a shield")


def check_magic(me: Combatant, action: Action) -> None:
    if (terms := _terms_on(me)) and not terms.cantrips:
        _warn(action, "Using an Art")


def note_magic(me: Combatant) -> None:
    if (terms := _terms_on(me)) and not terms.cantrips:
        break_oath(me, "using an Art")


def check_flight(me: Combatant, action: Action) -> None:
    if _terms_on(me):
        _warn(action, "Fleeing")


def note_leaving(me: Combatant) -> None:
    terms = _terms_on(me)
    if terms and not me.rules.unable(me.sheet) and (me.state.out != "surrendered" or KINDS[terms.kind].deaths):
        break_oath(me, "quitting the duel")


def break_oath(me: Combatant, how: str) -> None:
    assert me.arena.fight.duel is not None
    me.arena.fight.duel.forsworn.append(me.id)
    me.arena.say(f"{me.name} breaks the oath by {how}, and loses a permanent point of Willpower.", "bad")
    if me.sheet["willpower"] > 1:
        sheet = earn(with_trait(me.sheet, "willpower", me.sheet["willpower"] - 1), "willpower", -1)
        sheet = replace(sheet, willpower_spent=min(sheet.willpower_spent, sheet["willpower"]))
        me.arena.apply(changed(sheet, f"{me.name} is at {willpower_reading(sheet)}.", "bad"))


def is_mortal(arena: DreamingArena) -> bool:
    return bool(arena.fight.duel and KINDS[arena.fight.duel.terms.kind].deaths)


def loser(me: Combatant) -> Combatant | None:
    """Of the duel that is being fought, if it is settled."""
    duel = me.arena.fight.duel
    if duel is None:
        return None
    kind = KINDS[duel.terms.kind]
    for each in map(me.other, duel.sworn):
        beaten = each.sheet.death in kind.deaths if kind.deaths else each.is_down
        if each.state.out or beaten or (duel.terms.kind == "scarlet trip" and duel.bled == each.id):
            return each
    return None


def conclude(me: Combatant) -> None:
    """Name the winner, once."""
    duel, lost = me.arena.fight.duel, loser(me)
    if duel and lost:
        winner = me.other(next(id for id in duel.sworn if id != lost.id))
        kind = KINDS[duel.terms.kind]
        me.arena.say(f"{winner.name} wins {kind.title}, fought {kind.until}.", "good")
        me.arena.fight.duel = None
