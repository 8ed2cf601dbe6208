"""Reading and editing a sheet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from evennia.objects.models import ObjectDB

from ...mechanics import editing
from ...mechanics.charts import Label
from ...mechanics.errors import Refusal
from ...mechanics.pages import Heading, Page, Text, Title, effect_lines, hint, words_of
from ...mechanics.prose import listed, titled
from ...mechanics.sheet import Sheet, changed
from ...mechanics.words import fold
from ...models import SheetRow, direct
from ..kernel import guises, owed, people, requests, runtime, sheet_store
from ..kernel.access import Right, Standing, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from . import data_in_use, review

PAGE_SIZE = 25


def read(actor: Character | None, target: Character) -> Sheet:
    return look_at(actor, target)


def readable(actor: Character, name: str, page: int) -> tuple[list[Any], bool]:
    """A page of the sheets that the actor may see, by name, and whether there are more."""
    standing, start = Standing(actor), (page - 1) * PAGE_SIZE
    nearby = sheet_store.read_many([actor, *(each for each in people.present(actor.location) if each != actor)])
    own = [sheet for sheet in nearby if standing.is_owner(sheet) or standing.runs(sheet)]
    names = {sheet.id: guises.as_read_by(actor, sheet.name) for sheet in own}
    if standing.builds:
        names |= _in_play(players_too=standing.staff)
    ids = sorted((id for id in names if fold(name) in fold(names[id])), key=lambda id: (fold(names[id]), id))
    shown = sheet_store.read_many([people.by_id(id) for id in ids[start : start + PAGE_SIZE]])
    return shown, len(ids) > start + PAGE_SIZE


def _in_play(*, players_too: bool) -> dict[int, str]:
    """A dismissed NPC is nowhere; so is a player's character who is logged out, and who may have no row yet."""
    stored, found = set(SheetRow.objects.values_list("pk", flat=True)), dict[int, str]()
    for path, sample in people.typeclasses().items():
        rows = ObjectDB.objects.filter(db_typeclass_path=path).values_list("pk", "db_key", "db_location", "db_account")
        if people.is_npc(sample):
            found |= {id: key for id, key, place, _ in rows if place}
        elif players_too:
            found |= {id: key for id, key, place, account in rows if id in stored or account or not place}
    return found


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    review.note_shown(actor, sheet)
    rules = runtime.rules_for(sheet)
    title = Title(sheet.name, f"{rules.title}, {'NPC' if sheet.npc else sheet.status}")
    page: Page = [
        title,
        *rules.sheet_page(sheet),
        *effect_lines(sheet),
        *data_in_use.notice_on(sheet),
        *owed.reminders(sheet),
    ]
    if sheet.status == "draft" and actor == target:
        page.append(hint("This is a draft: change it with stat wits=3, or see chargen."))
    return page


def vocabulary(actor: Character, target: Character) -> Page:
    """Everything that `stat` can set."""
    sheet = look_at(actor, target)
    charts = runtime.rules_for(sheet).charts
    page: Page = [Title(f"What stat can set for {sheet.name}")]
    for kind, details in charts.kinds.items():
        is_listed = any(label.lists == kind for label in charts.labels.values())
        if not is_listed and (named := [f"{charts.name_of(key)} {sheet[key]}" for key in charts.of_kind(kind)]):
            page += [Heading(details.title), Text(", ".join(named))]
    page.append(Heading("In words"))
    page += [
        Text(f"{titled(key)}: {listed(map(titled, label.choices), 'or') or _takes(key, label)}")
        for key, label in charts.labels.items()
    ]
    example = f"stat {next(iter(charts.traits))}=3"
    specialty = " Add a Specialty with stat specialty=<trait>:<name>." if charts.specialty_kinds else ""
    return [*page, hint(f"Set one or many on a line: {example}.{specialty}")]


def _takes(key: str, label: Label) -> str:
    if label.between:
        return f"a number from {label.between[0]} to {label.between[1]}"
    return f"names from info/list {key}, parted by commas" if label.lists else "any text"


def edit(actor: Character | None, target: Character, text: str) -> None:
    with act(actor, "stat", text) as action:
        rules = runtime.rules_for(action.sheet(target, Right.OWN))
        _edit(action, target, editing.read_edits(text, rules.charts))


def set_values(actor: Character | None, target: Character, values: dict[str, str]) -> None:
    """As `edit`, with each value whole, whatever signs it holds."""
    with act(actor, "stat", ", ".join(values)) as action:
        charts = runtime.rules_for(action.sheet(target, Right.OWN)).charts
        _edit(
            action,
            target,
            [(editing.find_key(key, charts), value) for key, value in values.items()],
        )


def remove(actor: Character | None, target: Character, name: str) -> None:
    with act(actor, "stat/remove", name) as action:
        sheet = action.sheet(target, Right.EDIT)
        action.apply(editing.remove(sheet, runtime.rules_for(sheet).charts, name))
        _back_to_draft(action, target)


def description(looker: Character | None, target: Character) -> tuple[str, list[str]]:
    """The Mask, if one is written; and, for those who can see the fae, the mien and what it tells."""
    seen, seeing = sheet_store.read_many([target, looker or target])
    has_sight = looker == target or (looker is not None and runtime.rules_for(seeing).sees_the_fae(seeing))
    return runtime.rules_for(seen).looks(seen, seeing if looker else None, has_sight=has_sight)


def unnoticed(looker: Character, others: Sequence[Character]) -> set[int]:
    """Staff notice everyone. It is asked at every look, so only a sheet that has the word in it is read."""
    ids = people.ids(others)[: sheet_store.BATCH]
    where = f'"id" IN ({direct.marks(ids)}) AND CAST("state" AS TEXT) LIKE %s'
    rows = direct.select(SheetRow, where, *ids, '%"unseen"%') if ids else []
    if not rows or is_staff(looker):
        return set()
    seeing = sheet_store.read(looker)
    return {each.id for each in map(sheet_store.from_row, rows) if runtime.rules_for(each).is_unseen(each, seeing)}


def show_mien(actor: Character, target: Character) -> Page:
    if target != actor:
        if target.location != actor.location:
            look_at(actor, target)
        mask, besides = description(actor, target)
        seen = [words_of(each) for each in (mask, *besides) if each]
        return [Title(people.name_of(target)), *(seen or [Text("You see nothing more than look shows.")])]
    sheet = look_at(actor, target)
    rules = runtime.rules_for(sheet)
    if "mien" not in rules.charts.labels:
        raise Refusal(f"A {rules.title} character has no mien. setdesc describes you.")
    return [
        Title(f"{sheet.name}'s Mask and mien"),
        words_of(f"Mask, which mortals see: {sheet.labels.get('mask') or 'your ordinary description (setdesc).'}"),
        words_of(f"Mien, which the fae see: {sheet.labels.get('mien') or 'not yet written.'}"),
        *rules.mien_guide(sheet),
        hint("Write them with mien/set <text> and mien/mask <text>."),
    ]


def _edit(action: Action, target: Character, edits: list[tuple[str, str]]) -> None:
    rules = runtime.rules_for(action.peek(target.id))
    descriptive = editing.only_descriptive(edits, rules.charts)
    owner = action.actor == target
    sheet = action.sheet(target, Right.OWN if descriptive and owner else Right.EDIT)
    action.apply(editing.edit(sheet, rules, edits))
    action.follow_up()
    if not descriptive:
        _back_to_draft(action, target)


def _back_to_draft(action: Action, target: Character) -> None:
    """Staff must approve what was submitted, not what it became afterwards."""
    sheet = action.involve(target.id)
    if sheet.status == "submitted" and action.actor == target:
        requests.settle(action, sheet.id, "sheet", "withdrawn")
        action.apply(changed(replace(sheet, status="draft"), "It is a draft again: chargen/submit when ready."))
