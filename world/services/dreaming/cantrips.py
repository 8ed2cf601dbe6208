"""A cantrip: the saved draft, its preview, and casting it."""

from collections.abc import Mapping
from dataclasses import replace

from ...mechanics.dreaming import cast_pages, casting, reach
from ...mechanics.dreaming.cantrip import Cantrip
from ...mechanics.dreaming.cast_draft import TREASURE, Draft, amended
from ...mechanics.dreaming.cast_outcome import is_hostile, needs_consent
from ...mechanics.dreaming.cast_terms import read_choices
from ...mechanics.dreaming.casting import Casting
from ...mechanics.dreaming.charts import REALMS
from ...mechanics.dreaming.combat.magic import BUNK_DONE, cast_action, with_needed_realms
from ...mechanics.dreaming.pages import readings
from ...mechanics.dreaming.ruleset import Dreaming
from ...mechanics.dreaming.sheet import DreamingSheet
from ...mechanics.errors import Refusal, Unknown
from ...mechanics.pages import Facts, Page, Text, Title, hint
from ...mechanics.prose import listed
from ...mechanics.words import choose, free_text
from ..fights import loading
from ..fights.record import fight_of
from ..kernel import drafts, lookup, people, runtime, sheet_store, staging
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..powers import invoking
from . import bunks, held_cantrips, in_turn
from .places import place_of


def show(actor: Character, caster: Character) -> Page:
    sheet = look_at(actor, caster)
    rules = rules_of(Dreaming, sheet)
    header: Page = [Title(f"{sheet.name}'s cantrip", "draft"), Facts(readings(sheet, rules))]
    return header + _draft_page(caster, sheet, rules, bunks.saved_draft(sheet.id))


def set_fields(actor: Character, caster: Character, fields: Mapping[str, str]) -> Page:
    sheet = look_at(actor, caster)
    rules = rules_of(Dreaming, sheet)
    draft = _amended(caster, rules, bunks.saved_draft(sheet.id), fields)
    if fields.get("cantrip"):
        casting.known_cantrip(sheet, rules, draft.cantrip)
    drafts.save(sheet.id, bunks.DRAFT, draft)
    return _draft_page(caster, sheet, rules, draft)


def odds(actor: Character, caster: Character, fields: Mapping[str, str]) -> Page:
    sheet = look_at(actor, caster)
    rules = rules_of(Dreaming, sheet)
    start = Draft() if "cantrip" in fields else bunks.saved_draft(sheet.id)
    return cast_pages.preview(_plan(caster, sheet, rules, _amended(caster, rules, start, fields)), rules)


def clear(actor: Character, caster: Character) -> Page:
    with act(actor, "cast/clear") as action:
        sheet = action.sheet(caster, Right.OWN)
        action.use_draft(sheet.id, bunks.DRAFT, bunks.saved_draft(sheet.id))
        if done := bunks.performed_by(sheet.id):
            action.close(done)
            action.tell(sheet.told(f"{sheet.name} lets the bunk go unused."))
    return [Text("The cantrip draft is cleared.")]


def cast(actor: Character | None, caster: Character, fields: Mapping[str, str], *, from_draft: bool = False) -> int:
    """Returns the successes; in a fight it is only declared. A cantrip given whole leaves the saved draft alone."""
    with act(actor, "cast") as action:
        sheet = action.sheet(caster, Right.PLAY)
        rules = rules_of(Dreaming, sheet)
        draft = _amended(caster, rules, bunks.saved_draft(sheet.id) if from_draft else Draft(), fields)
        planned = _plan(caster, sheet, rules, draft)
        action.intent, action.room = planned.title, caster.location
        if in_turn.is_fighting(sheet.id):
            _declare(action, planned)
            if from_draft:
                action.use_draft(sheet.id, bunks.DRAFT, draft)
            return 0
        held_cantrips.require_fair(action, sheet, planned.targets, planned.cantrip, planned.terms.chosen)
        invoking.require_room_to_ask(sheet, planned.cantrip)
        step, worked = casting.cast(planned, rules, action.dice, action.now)
        if actor is not None and actor != caster and not sheet.npc:
            action.tell(sheet.told(f"{action.actor_name} casts for {sheet.name}."))
        bunks.use(action, sheet, planned.draft.bunk)
        action.apply(step)
        if worked:
            held_cantrips.work(action, planned, worked)
        if from_draft:
            action.use_draft(sheet.id, bunks.DRAFT, draft)
        return worked.successes if worked else 0


def _declare(action: Action, planned: Casting) -> None:
    caster = planned.caster.id
    if done := bunks.performed_by(caster):
        action.close(done)
    draft = replace(planned.draft, cantrip=TREASURE) if planned.from_treasure else planned.draft
    draft = replace(draft, targets=tuple(target.id for target in planned.targets))
    in_turn.declare(action, caster, cast_action(draft, (BUNK_DONE,) * bool(done and done.bunk == draft.bunk)))


def catalogue(actor: Character, word: str) -> Page:
    rules = runtime.ruleset(Dreaming.key)
    if not word:
        sheet = look_at(actor, actor)
        return cast_pages.repertoire(sheet, rules) if isinstance(sheet, DreamingSheet) else cast_pages.all_arts(rules)
    topic = choose(word, ["all", "arts", "realms", *rules.charts.of_kind("art"), *REALMS], "Art or Realm")
    if topic in ("realms", *REALMS):
        return cast_pages.realm_page(rules, REALMS if topic == "realms" else [topic])
    return cast_pages.all_arts(rules) if topic in ("all", "arts") else cast_pages.art_page(rules, topic)


def guide() -> Page:
    return cast_pages.bunk_guide(runtime.ruleset(Dreaming.key))


def _amended(caster: Character, rules: Dreaming, draft: Draft, fields: Mapping[str, str]) -> Draft:
    draft = amended(draft, fields, rules.charts)
    if "target" not in fields:
        return draft
    typed, draft = fields["target"], draft if "thing" in fields else replace(draft, thing="")
    try:
        return replace(draft, targets=people.ids(lookup.find_group(caster, typed)) if typed else ())
    except Unknown as unknown:
        if "fae" in (realms := dict(draft.realms)) or "actor" in realms or not realms or "thing" in fields:
            raise Unknown(f"{unknown} For a target with no sheet, use thing=<words>.") from None
        return replace(draft, targets=(), thing=free_text(typed, "target"))


def _plan(caster: Character, sheet: DreamingSheet, rules: Dreaming, draft: Draft) -> Casting:
    cantrip = casting.known_cantrip(sheet, rules, draft.cantrip)
    targets, things = [], [draft.thing] if draft.thing else []
    for character in map(people.by_id, draft.targets):
        if character is None or not (character.location == caster.location or _is_castigated(sheet, character)):
            name = people.name_of(character) if character else "The target"
            raise Refusal(f"{name} is not here. Choose another target; thing=<words> names one that is far away.")
        target = sheet_store.read(character)
        if isinstance(target, DreamingSheet):
            targets.append(target)
        elif cantrip.acts:
            raise Refusal(f"That cantrip changes a Dreaming sheet, and {target.name} has none. See help chargen.")
        else:
            things.append(target.name)
    if "scene" in dict(draft.realms) and not (targets or things):
        targets = _all_here(caster, sheet, rules, draft, cantrip)
    draft = replace(draft, thing=listed(things), bunk=bunks.in_force(sheet.id, draft.bunk))
    if sheet.in_fight:
        draft = with_needed_realms(sheet, rules, draft, targets)
    return casting.plan(sheet, rules, draft, targets, place_of(caster.location))


def _is_castigated(caster: DreamingSheet, character: Character) -> bool:
    return held_cantrips.castigation(caster, sheet_store.read(character)) is not None


def _all_here(
    caster: Character, sheet: DreamingSheet, rules: Dreaming, draft: Draft, cantrip: Cantrip
) -> list[DreamingSheet]:
    """For Scene with no target: all whom its Realms reach, and who may be touched unasked."""
    if record := fight_of(sheet.id):
        live = loading.read(record)
        at_foes, side = is_hostile(cantrip, read_choices(cantrip, draft.options)[0]), live.arena.fighter(sheet.id).side
        ids = [each.id for each in live.arena.fighters if not each.out and (each.side != side) == at_foes]
        return reach.within(sheet, rules, draft.realms, [live.arena.sheets[id] for id in ids])
    chosen = read_choices(cantrip, draft.options)[0]
    with act(caster, "cast/odds") as action:
        ids = staging.company(action, sheet.id, needs_consent(cantrip, chosen, rules.charts.scope))
    here = sheet_store.read_many([*[caster] * (not is_hostile(cantrip, chosen)), *map(people.by_id, ids)])
    return reach.within(
        sheet, rules, draft.realms, [each for each in here if isinstance(each, DreamingSheet) and not each.in_fight]
    )


def _draft_page(caster: Character, sheet: DreamingSheet, rules: Dreaming, draft: Draft) -> Page:
    try:
        page = cast_pages.preview(_plan(caster, sheet, rules, draft), rules)
    except Refusal as refusal:
        names = [people.name_of(each) for each in map(people.by_id, draft.targets) if each is not None]
        shown = replace(draft, bunk=bunks.in_force(sheet.id, draft.bunk))
        return cast_pages.unfinished(shown, rules, listed(filter(None, [*names, draft.thing])), str(refusal))
    more = "cast/bunk shows the room your bunk first" if draft.bunk else "cast/set bunk=2:<what you do> makes it easier"
    return [*page, hint("cast/roll casts it" + ("." if bunks.performed_by(sheet.id) else f"; {more}."))]
