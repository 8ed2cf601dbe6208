"""What `sheet`, `clarity`, `health` and `mien` show for a Lost character."""

from typing import Any

from .. import labelled, pages
from ..effects.in_force import in_force
from ..effects.lines import Voice
from ..gauges import Gauge, Owed
from ..pages import Facts, Heading, Page, Table, Text, Title, Track, hint, words_of
from ..powers import describing
from ..prose import counted, duration, listed, titled
from ..sheet import label_text
from . import aspirations, clarity, contracts, goblin_debt, health, hedge, lasting_injuries, recovery, touchstones
from . import sheet as derived
from .sheet import LostSheet, Rules
from .tracks import Severity, in_words

_UNDER_THE_NAME = ("seeming", "kith", "court", "needle", "thread")
_SHOWN_ELSEWHERE = (*_UNDER_THE_NAME, "nature", "mask", "mien", "regalia", "contracts", "size", "health")


def clarity_track(sheet: LostSheet, rules: Rules) -> Track:
    pins = [
        (stone.box, f"{stone.name or f'touchstone {stone.number}, unnamed'} ({stone.state})")
        for stone in touchstones.placed(sheet, rules)
    ]
    boxes = sheet.clarity.boxes(derived.max_clarity(sheet, rules))
    return Track(derived.clarity_reading(sheet, rules), boxes, in_words(sheet.clarity), pins)


def health_track(sheet: LostSheet, rules: Rules) -> Track:
    boxes = sheet.health.boxes(derived.max_health(sheet, rules))
    return Track(derived.health_reading(sheet, rules), boxes, health.summary(sheet, rules))


def tracks(sheet: LostSheet, rules: Rules) -> list[Track]:
    has_clarity = derived.is_a(sheet, rules, "clarity")
    return [health_track(sheet, rules), *([clarity_track(sheet, rules)] if has_clarity else [])]


def readings(sheet: LostSheet, rules: Rules) -> list[Gauge | str]:
    glamour = [derived.glamour_reading(sheet, rules)] if derived.is_a(sheet, rules, "glamour") else []
    owed_and_held = (goblin_debt.reading(sheet), hedge.fruit_reading(sheet, rules))
    return [derived.willpower_reading(sheet), *glamour, *(each for each in owed_and_held if each.current)]


def owed(sheet: LostSheet, rules: Rules) -> list[Owed]:
    return [*(_offer(sheet, rules, severity) for severity in sheet.offers), *_injury_choices(sheet, rules)]


def _offer(sheet: LostSheet, rules: Rules, severity: Severity) -> Owed:
    keys = clarity.choices(sheet, rules, severity)
    kind = "Persistent Clarity Condition" if severity == "severe" else "Clarity Condition"
    return Owed(
        f"a {kind}: condition/accept {listed(map(titled, keys), 'or')}",
        tuple(f"condition/accept {titled(key)}" for key in keys),
        tuple(rules.charts.conditions[key].note for key in keys),
    )


def sheet_page(sheet: LostSheet, rules: Rules) -> Page:
    charts = rules.charts
    is_fae = derived.is_a(sheet, rules, "glamour")
    identity = _UNDER_THE_NAME if derived.is_a(sheet, rules, "clarity") else ("nature",)
    page: Page = [
        Facts(
            [f"{titled(key)}: {label_text(sheet, charts, key) or 'unset'}" for key in identity if key in charts.labels]
        ),
        Heading("Attributes"),
        pages.trait_columns(sheet, charts, "attribute"),
        Heading("Skills"),
        pages.trait_columns(sheet, charts, "skill"),
        *pages.specialty_lines(sheet, charts),
    ]
    merits = sorted(key for key in sheet.traits if getattr(charts.trait(key), "kind", "") == "merit")
    if merits:
        page += [Heading("Merits"), Facts([f"{charts.name_of(key)} {sheet[key]}" for key in merits])]
    page += contract_lines(sheet, rules) + pages.power_lines(sheet, charts, but=contracts.KIND)
    page += [Heading("Aspirations"), *aspirations.lines(sheet)] * bool(sheet.aspirations)
    shown = (
        key
        for key in sheet.labels
        if key not in _SHOWN_ELSEWHERE or (key == "contracts" and not _lists_contracts(rules))
    )
    if particulars := [words_of(f"{titled(key)}: {label_text(sheet, charts, key)}") for key in shown]:
        page += [Heading("Particulars"), *particulars]
    figures = {
        "Defense": derived.defense,
        "Initiative": derived.initiative,
        "Speed": derived.speed,
        "Size": derived.size,
    }
    wyrd = [f"Wyrd {sheet['wyrd']}"] if is_fae else []
    return [
        *page,
        Heading("Advantages"),
        Facts([*wyrd, *readings(sheet, rules), f"Beats {sheet.beats}", f"XP {sheet.xp}"]),
        Facts([f"{name} {figure(sheet, rules)}" for name, figure in figures.items()]),
        *tracks(sheet, rules),
        *wound_lines(sheet, rules),
        *pages.condition_lines(sheet, charts),
    ]


def _lists_contracts(rules: Rules) -> bool:
    return bool(getattr(rules.charts.labels.get("contracts"), "lists", ""))


def contract_lines(sheet: LostSheet, rules: Rules) -> Page:
    known = labelled.list_text(sheet, rules.charts, "contracts") if _lists_contracts(rules) else ""
    regalia = listed(map(titled, dict.fromkeys(contracts.favoured(sheet, rules.charts))))
    lines = [Text(line) for line in (known, regalia and f"Favoured Regalia: {regalia}") if line]
    return [Heading("Contracts"), *lines] if lines else []


def contract_page(sheet: LostSheet, rules: Any) -> Page:
    charts, rows = rules.charts, []
    for key in contracts.known(sheet, charts):
        power, had = charts.powers[key], listed(map(titled, contracts.benefits(sheet, charts, key)))
        rank = " ".join(map(titled, power.tags[:2]))
        rows.append((power.title(key), f"{rank}: {describing.terms(power, rules)}" + f". Benefit: {had}" * bool(had)))
    words = sheet.labels.get("contracts")
    return [
        Title(f"{sheet.name}'s Contracts", listed(map(titled, dict.fromkeys(contracts.favoured(sheet, charts))))),
        Table(rows) if rows else Text("None."),
        *[Text(f"As words only: {words}")] * bool(words),
        hint("info <name> explains one, and info/list crown lists a Regalia's or a court's. invoke <name> uses one."),
    ]


def choice_rows(rules: Rules, label: str, choice: str) -> list[tuple[str, str]]:
    charts = rules.charts
    if label == "seeming" and (seeming := charts.seemings.get(choice)):
        return [("Regalia", titled(seeming.regalia)), ("Curse", f"{seeming.curse}: bp/set pool=curse")]
    names = [
        power.title(key)
        for key, power in charts.powers.items()
        if power.kind == contracts.KIND and choice in power.tags
    ]
    rows = [("Contracts", ", ".join(names))] * (label in ("court", "regalia"))
    if label == "court" and (mantle := charts.mantles.get(choice)):
        given = [
            (getattr(line, "at", 0), line.model_copy(update={"at": 0}).sentence(Voice(charts.scope)))
            for line in mantle.lines
        ]
        given += [(charts.powers[key].at, f"invoke {key}") for key in mantle.powers if key in charts.powers]
        rows = [("Emotion", mantle.emotion), *((f"Mantle {max(1, at)}", words) for at, words in sorted(given)), *rows]
    return rows


def clarity_page(sheet: LostSheet, rules: Rules, now: float) -> Page:
    clarity.require_clarity(sheet, rules)
    icons = in_force(sheet, rules.charts).figure("clarity")
    facts = [
        f"Maximum: Wits {sheet['wits']} + Composure {sheet['composure']}" + (f" + Icons {icons}" if icons else ""),
        f"Touchstones attached {touchstones.attached(sheet, rules)}",
        f"Mental armor {in_force(sheet, rules.charts).figure('mental armor')}",
    ]
    page: Page = [
        Title(f"{sheet.name}'s Clarity", "/ mild, X severe"),
        clarity_track(sheet, rules),
        Facts(facts),
    ]
    page += pages.condition_lines(sheet, rules.charts)
    page += [Text(f"Waiting: {choice}.", "prompt") for choice in owed(sheet, rules)]
    return page + ([_visit_advice(sheet, rules, now)] if sheet.clarity.damage else [])


def touchstone_page(sheet: LostSheet, rules: Rules, now: float) -> Page:
    clarity.require_clarity(sheet, rules)
    stones = touchstones.placed(sheet, rules)
    rows = [(str(stone.number), str(stone.box), stone.state, stone.name or "(unnamed)") for stone in stones]
    naming = [hint("Name one with touchstone/add <name>.")] if any(not stone.name for stone in stones) else []
    return [
        Title(f"{sheet.name}'s touchstones", str(derived.clarity_reading(sheet, rules))),
        Table(rows, ("Number", "Box", "State", "Name")),
        *naming,
        _visit_advice(sheet, rules, now),
    ]


def health_page(sheet: LostSheet, rules: Rules, now: float) -> Page:
    page: Page = [Title(f"{sheet.name}'s health", "/ bashing, X lethal, * aggravated"), health_track(sheet, rules)]
    page += wound_lines(sheet, rules)
    if sheet.traumas:
        since = min((trauma.since for trauma in sheet.traumas if trauma.since), default=None)
        left = duration(since + lasting_injuries.WINDOW - now) if since else "an hour of the fight's end"
        at_risk = listed(dict.fromkeys(rules.charts.name_of(key) for each in sheet.traumas for key in each.traits))
        page.append(Text(f"Unless treated within {left}, a wound puts {at_risk} at risk.", "prompt"))
    page += [Text(f"Waiting: {choice}.", "prompt") for choice in _injury_choices(sheet, rules)]
    if when := recovery.next_box_at(sheet, rules):
        page.append(hint(f"The next box heals in {duration(when - now)}."))
    return page + pages.condition_lines(sheet, rules.charts)


def wound_lines(sheet: LostSheet, rules: Rules) -> Page:
    lines = [health.plight(sheet, rules)]
    if sheet.bleeding:
        lines.append(f"Bleeding from {counted(len(sheet.bleeding), 'wound')}: 1 bashing each a turn, until treated.")
    lines += [
        f"{f'Flaw: {injury.flaw}' if injury.flaw else f'Lost a dot of {rules.charts.name_of(injury.trait)}'}. "
        + lasting_injuries.outlook(injury)
        for injury in sheet.injuries
        if injury.chosen
    ]
    return [Text(line, "bad") for line in lines if line]


def _injury_choices(sheet: LostSheet, rules: Rules) -> list[Owed]:
    waiting = [injury for injury in sheet.injuries if not injury.chosen]
    answers = ("health/injury dot", "health/injury flaw:<name>")
    return [Owed(f"the cost of an injury: {lasting_injuries.choice(rules, injury)}", answers) for injury in waiting]


def mien_guide(sheet: LostSheet, rules: Rules) -> Page:
    spans: dict[str, list[int]] = {}
    for level, row in sorted(rules.charts.wyrd.items()):
        spans.setdefault(row.mien, []).append(level)
    rows = [
        (
            (f"{levels[0]}-{levels[-1]}" if len(levels) > 1 else str(levels[0]))
            + (" (yours)" if sheet["wyrd"] in levels else ""),
            guide,
        )
        for guide, levels in spans.items()
    ]
    return [Heading("How much shows"), Table(rows, ("Wyrd", "Mien"))]


def _visit_advice(sheet: LostSheet, rules: Rules, now: float) -> Text:
    if wait := clarity.visit_wait(sheet, rules, now):
        return hint(f"The next visit to a touchstone can heal in {duration(wait)}.")
    return hint("After a scene with a touchstone, touchstone/visit heals all mild damage or one severe.")
