"""Making a character, and spending XP. Each change is saved at once, by the services that `stat` and `xp/buy` use."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ...world.mechanics import creation, editing, explaining, sheet_form
from ...world.mechanics.errors import Unknown
from ...world.mechanics.pages import Page, Table, Title
from ...world.mechanics.prose import titled
from ...world.mechanics.ruleset import Ruleset
from ...world.mechanics.sheet import SPECIALTY, Sheet
from ...world.mechanics.writing import as_typed
from ...world.services.characters import chargen, experience, sheets
from ...world.services.kernel import requests, runtime
from ...world.services.kernel.people import Character
from ...world.services.ledger import ledger
from ...world.services.ledger.ledger import Filter
from . import extras, presses
from .rendering import fields, fragment
from .visiting import Visit, view
from .wording import for_controls

SHOWN = 12
"""Of a list to browse, until more are asked for."""


def _set(actor: Character, key: str, value: str) -> None:
    """A page that is closed as it saves will send that again."""
    sheet, value = sheets.read(actor, actor), as_typed(value)
    charts = runtime.rules_for(sheet).charts
    if not (key == SPECIALTY or key in charts.labels or value.isdecimal()):
        raise Unknown("That is no rating. Load the page again.")
    if editing.with_edit(sheet, charts, editing.find_key(key, charts), value)[0] != sheet:
        sheets.set_values(actor, actor, {key: value})


CHANGES: dict[str, Callable[[Character, str, str], None]] = {
    "set": _set,
    "buy": lambda actor, key, value: experience.buy(actor, actor, f"{key}={value}"),
    "drop": lambda actor, key, _: sheets.remove(actor, actor, key),
    "ruleset": lambda actor, key, _: chargen.start(actor, actor, key),
    "ready": lambda actor, key, _: chargen.start_from(actor, actor, key),
    "submit": lambda actor, _, __: chargen.submit(actor, actor),
    **extras.CHANGES,
}


@view()
def page(visit: Visit) -> Any:
    return visit.show("character", **_form(visit))


@view("POST", data=True)
def change(visit: Visit) -> dict[str, Any]:
    """With no `do`, it only draws the form again, for another filter."""
    name, key, value, label = (
        visit.field("do"),
        visit.field("key"),
        visit.whole("value"),
        visit.field("label").replace("=", " "),
    )
    if key == SPECIALTY:
        value = f"{label}:{value}"
    elif label:
        key = f"{key} ({label})"

    def perform(actor: Character) -> str:
        if name not in CHANGES or visit.number("sheet") != actor.id:
            raise Unknown("This page is out of date, and nothing was changed. Load it again.")
        before = ledger.newest()
        CHANGES[name](actor, key, value)
        told, _ = ledger.passages(actor, Filter(about=actor.id, after=before))
        return " ".join(event.text for each in reversed(told) for event in each.events)

    words = presses.once(visit, perform) if name else ""
    return {"html": fragment("_character", **_form(visit)), "words": for_controls(words)}


def _form(visit: Visit) -> dict[str, Any]:
    """Only the reading is done in the game's thread."""

    def gather(actor: Character) -> Any:
        waiting = [each.title for each in requests.of(actor.id, experience.Spend.topic)]
        return sheets.read(actor, actor), runtime.rulebook().rulesets, waiting

    sheet, rulesets, waiting = visit.act(gather)
    rules = rulesets[sheet.ruleset]
    report = creation.review(sheet, rules) if sheet.is_draft else None
    spending = tuple(each for each in report.spending if each.spent or each.allowed) if report else ()
    topics, found = explaining.topics(rules), list(sheet_form.sections(sheet, rules, spending))
    blockers, counted_down = report.blockers if report else (), tuple(f"{each.name}: " for each in spending)
    specialty_kinds = rules.charts.specialty_kinds if sheet.is_draft or rules.charts.specialty_xp else ()
    return {
        "sheet": fields(sheet),
        "is_draft": sheet.is_draft,
        "rules": {"title": rules.title, "specialty_xp": rules.charts.specialty_xp},
        "rulesets": {key: each.title for key, each in rulesets.items() if each is not rules},
        "premades": [(key, titled(key), each.note) for key, each in rules.charts.premades.items()],
        "spending": spending,
        "blockers": [each for each in blockers if not each.startswith(counted_down)],
        "is_ready": not blockers,
        "waiting": waiting,
        "lines": [
            (line, titled(line.key), _about(topics.get(line.key, {}), line.value) if line.choices else [])
            for line in sorted(sheet_form.lines(sheet, rules), key=lambda each: not each.is_required)
        ],
        "sections": [(each, _browser(visit, sheet, rules, each.kind) if each.is_browsed else None) for each in found],
        "specialties": [
            (f"{each.name} ({each.trait})", rules.charts.name_of(each.trait), each.name) for each in sheet.specialties
        ],
        "skills": [
            (key, rules.charts.name_of(key))
            for kind in specialty_kinds
            for key in rules.charts.of_kind(kind)
            if sheet[key]
        ],
        "has_specialties": bool(specialty_kinds),
        **extras.gathered("character", sheet),
    }


def _browser(visit: Visit, sheet: Sheet, rules: Ruleset[Any], kind: str) -> dict[str, Any]:
    charts = rules.charts
    tags = sorted({tag for key in charts.of_kind(kind) for tag in sheet_form.tags_of(rules, key)})
    if not visit.field(f"open-{kind}"):
        return {"tags": tags}
    found = list(sheet_form.on_offer(sheet, rules, kind, visit.field(f"words-{kind}"), visit.field(f"tag-{kind}")))
    found.sort(key=lambda each: bool(each.offer is None or each.offer.why_not))
    shown, topics = visit.number(f"shown-{kind}", 1000) or SHOWN, explaining.topics(rules)
    pages = topics.get(charts.kinds[kind].title.lower()) or topics["powers"]
    entries = [
        {
            "row": each,
            "note": for_controls((charts.powers.get(key) or charts.traits[key]).note),
            "tags": sheet_form.tags_of(rules, key),
            "about": _about(pages, key),
            "takes_label": charts.traits[key].repeats and key == each.key,
        }
        for each in found[:shown]
        for key in charts.parts_of(each.key)[:1]
    ]
    return {"tags": tags, "entries": entries, "is_open": True, "more": shown + 2 * SHOWN if found[shown:] else 0}


def _about(pages: dict[str, Callable[[], Page]], key: str) -> Page:
    """Without its title, nor its rows on what to type."""
    blocks = [each for each in pages[key]() if not isinstance(each, Title)] if key in pages else []
    return [
        replace(each, rows=[(row[0], for_controls(row[-1])) for row in each.rows if row[0] not in ("Label", "Tags")])
        if isinstance(each, Table)
        else each
        for each in blocks
    ]
