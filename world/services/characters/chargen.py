"""Making a character, and staff's review of it."""

from dataclasses import replace
from typing import Any

from ...mechanics import allowances, creation, editing
from ...mechanics.effects.active import excluding
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Heading, Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import counted, listed, titled
from ...mechanics.ruleset import Ruleset
from ...mechanics.sheet import changed
from ...mechanics.words import POSE_LIMIT, choose
from ...mechanics.writing import written
from ...models import SheetRow
from ..kernel import drafts, people, records, requests, runtime, sheet_store
from ..kernel.access import Right, Standing, look_at
from ..kernel.action import Action, act
from ..kernel.people import Character
from ..kernel.ranks import is_staff
from ..kernel.records import Record
from ..kernel.requests import Matter, StaffRequest
from . import chapters, review, sheets

QUEUE_PAGE = 50


class SubmittedSheet(Matter):
    topic = "sheet"

    def apply(self, action: Action, request: StaffRequest, words: str) -> None:
        action.kind = "chargen/approve"
        if (sheet := action.peek(request.owner)).status != "submitted":
            raise Refusal(f"{sheet.name}'s sheet is now {'approved' if sheet.status == 'approved' else 'a draft'}.")
        approve(action.actor, people.by_id(request.owner))

    def drop(self, action: Action, request: StaffRequest, why: str) -> None:
        if (sheet := action.peek(request.owner)).status == "submitted":
            action.kind = "chargen/reject" if why else action.kind
            action.apply(
                changed(replace(sheet, status="draft", review_note=why), f"{sheet.name}'s sheet is a draft again.")
            )

    def require_read(self, judge: Character, request: StaffRequest) -> None:
        if owner := people.by_id(request.owner):
            review.require_as_shown(judge, owner)

    def details(self, reader: Character, request: StaffRequest) -> Page:
        owner = people.by_id(request.owner)
        return [*sheets.show(reader, owner), *show(reader, owner)] if owner and owner != reader else []


def queue_strays() -> None:
    """A sheet can come to be submitted by an import or an undo, or have been so before there was a queue."""
    for id in SheetRow.objects.filter(status="submitted").order_by("pk").values_list("pk", flat=True):
        if people.by_id(id) and not requests.of(id, SubmittedSheet.topic):
            with act(None, "request/new") as action:
                action.set_apart()
                _queue(action, action.peek(id))


def _queue(action: Action, sheet: Any) -> StaffRequest:
    return requests.put(action, sheet.id, SubmittedSheet.topic, f"a {runtime.rules_for(sheet).title} character")


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    review.note_shown(actor, sheet)
    rules = runtime.rules_for(sheet)
    page: Page = [Title(f"Creating {sheet.name}", f"{rules.title}, {sheet.status}")]
    if sheet.status == "approved":
        lacking = [] if sheet.npc else creation.lacks(sheet, rules)
        page.append(Text("This sheet is approved. From here, traits are raised with xp/buy."))
        return page + [Heading("What it lacks, for staff to settle"), *map(Text, lacking)] * bool(lacking)
    report = creation.review(sheet, rules)
    lines = [line for line in report.spending if line.spent or line.allowed]
    rows = [(line.name, f"{line.spent} of {line.allowed}", _left(line)) for line in lines]
    page.append(Table(rows, ("Budget", "Spent", "Left")))
    page += [Text(f"The free dot is counted in {rules.charts.name_of(key)}.") for key in report.free_dots]
    if extras := _beyond_the_budgets(sheet):
        page.append(Text(extras, "prompt"))
    if sheet.review_note:
        page += [Text("Staff sent it back:", "prompt"), words_of(sheet.review_note)]
    if report.blockers:
        page += [Heading("Before you can submit"), *(Text(blocker) for blocker in report.blockers)]
        return [
            *page,
            hint("'stat' lists what you can set, many to a line. chargen/ready lists ready-made characters."),
        ]
    waiting = sheet.status == "submitted"
    return [
        *page,
        Text("It is waiting for staff." if waiting else "Nothing is missing: chargen/submit.", "good"),
    ]


def premades(actor: Character) -> Page:
    rows = [
        (key, rules.title, premade.note)
        for rules in runtime.rulebook().rulesets.values()
        for key, premade in rules.charts.premades.items()
    ]
    advice = hint("chargen/ready <name> replaces your draft with one. You can change it afterwards.")
    return [Title("Ready-made characters"), Table(rows, ("Name", "Rules", "Who")), advice]


def start(actor: Character | None, target: Character, ruleset: str) -> None:
    with act(actor, "chargen/new", ruleset) as action:
        rules = runtime.ruleset(choose(ruleset, runtime.rulebook().rulesets, "ruleset"))
        sheet = _blank(action, target, rules)
        action.apply(changed(sheet, f"{sheet.name} has a new {rules.title} draft. 'chargen' shows what to spend."))


def start_from(actor: Character | None, target: Character, premade: str) -> None:
    with act(actor, "chargen/ready", premade) as action:
        homes = {key: rules for rules in runtime.rulebook().rulesets.values() for key in rules.charts.premades}
        key = choose(premade, homes, "ready-made character")
        rules = homes[key]
        blank = _blank(action, target, rules)
        sheet = editing.ready_made(blank, rules, key)
        words = f"{sheet.name} starts from the ready-made {titled(key)}. See sheet, and change it with stat."
        action.apply(changed(sheet, words).then(rules.after_edit, blank, in_play=False))


def submit(actor: Character, target: Character) -> None:
    with act(actor, "chargen/submit") as action:
        sheet = action.peek(target.id)
        if actor == target and sheet.status != "draft":
            raise Refusal(f"Your sheet is already {sheet.status}.")
        sheet = action.sheet(target, Right.EDIT)
        if blockers := creation.review(sheet, runtime.rules_for(sheet)).blockers:
            raise Refusal(f"The sheet cannot be submitted yet. {' '.join(blockers)}")
        action.apply(changed(replace(sheet, status="submitted", review_note=""), f"{sheet.name}'s sheet is submitted."))
        number = _queue(action, sheet).number
        staff = Audience(people=people.ids(filter(is_staff, people.online())), redacted=True)
        action.tell(note(staff, f"{sheet.name}'s sheet is submitted, as request {number}.", "prompt"))
        action.tell(sheet.told(f"It is request {number} in staff's queue.", "quiet"))


def approve(actor: Character | None, target: Character) -> None:
    """Staff may approve a sheet that is off budget; the entry says so."""
    review.require_as_shown(actor, target)
    with act(actor, "chargen/approve") as action:
        sheet = action.sheet(target, Right.STAFF)
        if sheet.status == "approved":
            raise Refusal(f"{sheet.name}'s sheet is already approved.")
        review.forget(actor, sheet)
        requests.settle(action, sheet.id, SubmittedSheet.topic, "approved")
        rules = runtime.rules_for(sheet)
        # A draft can give itself any Condition, to resolve afterwards.
        approved = replace(rules.rationed(sheet, rules.new_sheet(0, "")), status="approved", review_note="")
        action.apply(changed(approved, f"{sheet.name}'s sheet is approved by {action.actor_name}.", "good"))
        if at_work := [each for each in sheet.effects if each.kind == "power"]:
            # They were worked by whatever the draft was at the time.
            plain = replace(approved, effects=excluding(approved.effects, *at_work))
            words = f"That ends {listed(dict.fromkeys(each.title for each in at_work))}."
            action.apply(changed(plain, words, "quiet").then(rules.after_effects_change))
        action.apply(allowances.up_to_floor(action.peek(sheet.id), rules, chapters.floor()))
        if extras := _beyond_the_budgets(sheet):
            action.tell(sheet.told(extras, "quiet"))
        if blockers := creation.review(sheet, runtime.rules_for(sheet)).blockers:
            words = f"It was approved with {counted(len(blockers), 'point')} of creation still open: "
            action.tell(
                sheet.told(
                    words + listed(dict.fromkeys(b.split(":")[0].rstrip(".") for b in blockers)) + ".",
                    "quiet",
                )
            )


def reject(actor: Character | None, target: Character, reason: str) -> None:
    review.require_as_shown(actor, target)
    with act(actor, "chargen/reject") as action:
        sheet = action.sheet(target, Right.STAFF)
        review.forget(actor, sheet)
        if not (reason := written(reason, "reason", POSE_LIMIT)):
            raise Refusal(f"Say why, so that they can mend it: chargen/reject {sheet.name}=<reason>")
        requests.settle(action, sheet.id, SubmittedSheet.topic, "denied")
        words = f"{sheet.name}'s sheet is sent back as a draft by {action.actor_name}:"
        action.apply(changed(replace(sheet, status="draft", review_note=reason), words, "prompt"))
        action.tell(sheet.told(reason, "pose"))


def submitted(actor: Character) -> list[Any]:
    Standing(actor).require_staff("see the sheets that are waiting")
    rows = SheetRow.objects.filter(status="submitted").order_by("pk")
    return [sheet_store.from_row(row) for row in rows if people.by_id(row.pk)]


def queue(actor: Character) -> Page:
    waiting = submitted(actor)
    if not waiting:
        return [Text("No sheets are waiting for approval.")]
    return [
        Title("Sheets waiting for approval", str(len(waiting))),
        Table(
            [(sheet.name, runtime.rules_for(sheet).title) for sheet in waiting[:QUEUE_PAGE]],
            ("Name", "Rules"),
        ),
        hint("Read one with sheet <name>; then chargen/approve <name>, or chargen/reject <name>=<reason>."),
    ]


def lacking(actor: Character, page: int = 1) -> Page:
    """Approved sheets stay approved, whatever the rules have come to ask."""
    Standing(actor).require_staff("see what approved sheets lack")
    rows = []
    for row in SheetRow.objects.filter(status="approved", npc=False).order_by("name", "pk").iterator():
        sheet = sheet_store.from_row(row) if people.by_id(row.pk) else None
        if sheet and (missing := creation.lacks(sheet, runtime.rules_for(sheet))):
            rows.append((sheet.name, ", ".join(dict.fromkeys(each.split(":")[0] for each in missing))))
        if len(rows) > page * QUEUE_PAGE:
            break
    if not (shown := rows[(page - 1) * QUEUE_PAGE : page * QUEUE_PAGE]):
        return [Text("No approved sheet lacks anything." if page == 1 else "There is no such page.")]
    more = f" chargen/lacking {page + 1} has more." * (len(rows) > page * QUEUE_PAGE)
    return [Title("What approved sheets lack"), Table(shown), hint(f"chargen/check <name> has the details.{more}")]


def _blank(action: Action, target: Character, rules: Ruleset[Any]) -> Any:
    old = action.sheet(target, Right.EDIT)
    for record in records.involving(Record, old.id):
        if record.holds_sheet:
            raise Refusal(f"{old.name} is part of {record.title}, which must end before the sheet is replaced.")
    for kind, state in drafts.of(old.id).items():
        action.use_draft(old.id, kind, state)
    requests.settle(action, old.id, SubmittedSheet.topic, "withdrawn")
    fresh = rules.new_sheet(old.id, old.name)
    return replace(fresh, npc=True, status="approved") if old.npc else fresh


def _beyond_the_budgets(sheet: Any) -> str:
    """What a draft has picked up by being played, which staff should know before they approve it."""
    rules = runtime.rules_for(sheet)
    blank = rules.earnings(rules.new_sheet(0, ""))
    extras = [f"{rules.charts.name_of(key)} +{dots}" for key, dots in sheet.earned.items()]
    extras += [str(earning) for earning in rules.earnings(sheet) if earning not in blank] + [
        item.key for item in sheet.gear
    ]
    return f"Beyond the budgets, it has: {', '.join(extras)}." if extras else ""


def _left(line: creation.Spending) -> str:
    if line.spent <= line.allowed:
        return str(line.allowed - line.spent)
    return f"{line.spent - line.allowed} {'from freebies' if line.freebies_cover else 'too many'}"
