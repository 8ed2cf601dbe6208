"""A storyteller's part in cantrips: switching on what one leaves to them, and leaving an Unleashing's effect."""

from collections.abc import Mapping

from ...mechanics.dreaming import cast_outcome
from ...mechanics.dreaming.cast_draft import TREASURE, read_cantrip
from ...mechanics.dreaming.cast_outcome import Cast
from ...mechanics.dreaming.cast_terms import read_choices
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import UNLEASHED
from ...mechanics.errors import Refusal
from ...mechanics.events import ROOM, note
from ...mechanics.words import free_text
from ..kernel import lookup
from ..kernel.access import Right, rules_of
from ..kernel.action import act
from ..kernel.people import Character
from . import held_cantrips


def enforce(actor: Character | None, bearer: Character, word: str, target: Character | None = None) -> None:
    with act(actor, "cast/enforce", word) as action:
        sheet, falls_on = action.sheet(bearer, Right.RUN), action.sheet(target or bearer, Right.RUN)
        rules, start = rules_of(Dreaming, sheet), len(action.events)
        rules_of(Dreaming, falls_on)
        with action.staging(target or bearer) as stage:
            cast_outcome.enforce(stage, rules, falls_on.id, word, sheet.id)
        if len(action.events) == start:
            raise Refusal("As it was cast, it has no part to switch on.")


def leave(actor: Character, caster: Character, word: str, fields: Mapping[str, str]) -> None:
    """Any cantrip of the Art, known or not, at the Unleashing's successes."""
    with act(actor, "unleash/effect", word) as action:
        sheet = action.sheet(caster, Right.RUN)
        rules = rules_of(Dreaming, sheet)
        if (key := read_cantrip(word, rules.charts)) == TREASURE:
            raise Refusal("Name a cantrip of the Art that was Unleashed.")
        cantrip = rules.charts.cantrips[key]
        if not (strength := sheet.marks(UNLEASHED, cantrip.art)):
            raise Refusal(f"{sheet.name} has not Unleashed {rules.charts.name_of(cantrip.art)} in this scene.")
        thing = free_text(fields.get("thing", ""), "thing")
        named = lookup.find_group(actor, fields["target"]) if "target" in fields else [caster] * (not thing)
        targets = [action.sheet(each, Right.RUN) for each in named]
        for each in targets:
            rules_of(Dreaming, each)
        action.tell(note(ROOM, f"{sheet.name}'s Unleashing leaves {cantrip.title(key)}."))
        chosen = read_choices(cantrip, fields.get("options", ""))[0]
        ids = tuple(each.id for each in targets)
        held_cantrips.bring_about(
            action, Cast(cantrip=key, caster=sheet.id, targets=ids, successes=strength, choices=chosen, thing=thing)
        )
