"""What `sheet` and `health` show for a Dreaming character."""

from .. import pages
from ..gauges import Gauge
from ..pages import Facts, Heading, Page, Text, Title, Track
from ..prose import counted, titled
from ..sheet import label_text
from . import health, recovery
from . import sheet as derived
from .sheet import BARRED, CUT_OFF, IRE, DreamingSheet, Rules, extra_actions, wyrd_turns

RANKS = ("", "Squire", "Knight", "Baron", "Count", "Duke", "Monarch")
_UNDER_THE_NAME = ("kith", "seeming", "court", "house")
_SHOWN_ELSEWHERE = (*_UNDER_THE_NAME, "kind", "mask", "mien")


def readings(sheet: DreamingSheet, rules: Rules) -> list[Gauge | str]:
    if not derived.is_a(sheet, rules, "glamour"):
        return [derived.willpower_reading(sheet), Gauge("Banality", sheet["banality"])]
    return [
        derived.glamour_reading(sheet),
        derived.willpower_reading(sheet),
        derived.banality_reading(sheet),
        Gauge("Nightmare", sheet["nightmare"]),
        Gauge("Imbalances", sheet["imbalances"]),
        *[Gauge("Dross", sheet.dross)] * bool(sheet.dross),
        *states(sheet, rules),
    ]


def states(sheet: DreamingSheet, rules: Rules) -> list[Gauge | str]:
    """Whatever magic has left in force."""
    turns, now, next_turn = wyrd_turns(sheet), extra_actions(sheet, rules), extra_actions(sheet, rules, next_turn=True)
    held: dict[Gauge | str, object] = {
        "Undone": derived.is_undone(sheet, rules),
        "Lost in the Mists": sheet.forgotten,
        "The Mists cloud their memory": sheet.temporary_banality > sheet["glamour"],
        Gauge("Ire dice", sheet.marks(IRE)): sheet.marks(IRE),
        f"Wyrd for {counted(turns, 'turn') if turns else 'the scene'}": derived.is_wyrd(sheet),
        "Glamour and Arts barred for the scene": sheet.mark(CUT_OFF),
        f"{rules.charts.name_of(sheet.havoc)} running wild": sheet.havoc,
        f"{counted(now, 'extra action')} this turn": now,
        f"{counted(next_turn, 'extra action')} next turn": next_turn,
    }
    bars = [f"{rules.charts.name_of(each.about)} barred for the scene" for each in sheet.effects if each.key == BARRED]
    return [*(words for words, holds in held.items() if holds), *bars]


def sheet_page(sheet: DreamingSheet, rules: Rules) -> Page:
    charts = rules.charts
    page: Page = [
        Facts(_identity(sheet, rules)),
        Heading("Attributes"),
        pages.trait_columns(sheet, charts, "attribute"),
        Heading("Abilities"),
        pages.trait_columns(sheet, charts, "ability"),
        *pages.specialty_lines(sheet, charts),
    ]
    for kind in ("background", "art", "realm"):
        if any(sheet[key] for key in charts.of_kind(kind)):
            page += [Heading(charts.kinds[kind].title), pages.trait_columns(sheet, charts, kind, rated_only=True)]
    for kind in ("ability", "merit", "flaw"):
        held = (key for key in sheet.traits if getattr(charts.trait(key), "kind", "") == kind)
        own = [
            f"{charts.parts_of(key)[1] or charts.name_of(key)} {sheet[key]}"
            for key in held
            if kind != "ability" or key not in charts.traits
        ]
        page += (
            [Text(f"{'Secondary ' * (kind == 'ability')}{charts.kinds[kind].title}: {', '.join(own)}")] if own else []
        )
    page += pages.power_lines(sheet, charts)
    page += [
        Text(f"{titled(key)}: {label_text(sheet, charts, key)}") for key in sheet.labels if key not in _SHOWN_ELSEWHERE
    ]
    return [
        *page,
        Heading("Tempers and health"),
        Facts([*readings(sheet, rules), f"XP {sheet.xp}"]),
        *([_imbalanced_willpower(sheet)] if sheet["imbalances"] else []),
        *_wounds(sheet, rules),
    ]


def health_page(sheet: DreamingSheet, rules: Rules, now: float) -> Page:
    title = Title(f"{sheet.name}'s health", "/ a wound, X aggravated")
    return [title, *_wounds(sheet, rules), *map(Text, recovery.outlook(sheet, now))]


def _wounds(sheet: DreamingSheet, rules: Rules) -> Page:
    page: Page = [*health.tracks(sheet, rules)]
    if plight := health.plight(sheet):
        page.append(Text(plight, "bad"))
    elif penalty := health.penalty(sheet, rules):
        page.append(Text(f"Wound penalty {penalty}: the worse track counts."))
    return page + pages.condition_lines(sheet, rules.charts)


def _identity(sheet: DreamingSheet, rules: Rules) -> list[str]:
    if not derived.is_a(sheet, rules, "kithain"):
        return [f"Kind: {label_text(sheet, rules.charts, 'kind')}"]
    lines = {key: label_text(sheet, rules.charts, key) for key in _UNDER_THE_NAME}
    lines["affinity Realm"] = titled(derived.affinity(sheet, rules))
    lines["rank"] = RANKS[min(sheet["title"], len(RANKS) - 1)]
    return [f"{titled(key)}: {text or 'unset'}" for key, text in lines.items() if text or key in ("kith", "seeming")]


def _imbalanced_willpower(sheet: DreamingSheet) -> Track:
    marks = ("*" * min(sheet["imbalances"], sheet["willpower"])).rjust(sheet["willpower"])
    return Track(derived.willpower_reading(sheet), marks, f"{counted(sheet['imbalances'], 'Imbalance')}")
