"""What Lost adds to the pages: the breaking point builder, calls on the board, and Clarity's history."""

from collections.abc import Sequence
from typing import Any

from ...commands.parsing import serial
from ...world.mechanics.errors import Refusal
from ...world.mechanics.lost import frailties
from ...world.mechanics.lost.breaking_point_draft import CALL_FIELDS
from ...world.mechanics.lost.breaking_point_odds import Chances
from ...world.mechanics.lost.breaking_point_pages import named_chances
from ...world.mechanics.lost.ruleset import Lost
from ...world.mechanics.lost.sheet import LostSheet, is_a
from ...world.mechanics.pages import Page
from ...world.mechanics.prose import percent
from ...world.mechanics.sheet import Sheet
from ...world.mechanics.words import one_line
from ...world.services.characters import sheets
from ...world.services.kernel import runtime
from ...world.services.kernel.people import Character
from ...world.services.lost import being_fae, breaking_points, calls, clarity, clarity_history, clarity_watch
from ...world.services.lost.calls import Terms
from ...world.services.lost.clarity_history import Point
from .board_actions import Button, character, selected, unhinted
from .charts import Bar, scaled
from .visiting import Visit

LABELS = {
    "pool": "Severity",
    "situational": "Situational",
    "hidden": "Hidden from them",
    "armor": "Extra armor",
    "reason": "Reason",
}
LEFT, RIGHT, TOP, BOTTOM = 28, 590, 10, 150


def for_panels(actor: Character) -> dict[str, Any]:
    outlook = breaking_points.outlook(actor)
    return {"outlook": outlook, "odds": odds_bars(outlook.chances) if outlook and outlook.chances else []}


def for_sheet(actor: Character, target: Character) -> dict[str, Any]:
    points = clarity_history.of(actor, target)
    return {"chart": clarity_chart(points) if points else None, "changes": [each for each in points[1:] if each.entry]}


def for_character(sheet: Sheet) -> dict[str, Any]:
    rules = runtime.ruleset(Lost.key)
    if not isinstance(sheet, LostSheet) or not sheet.is_draft or not is_a(sheet, rules, "clarity"):
        return {}
    about = "Somebody or something in the ordinary world that reminds you what is real."
    lines = [{"title": "Touchstone", "change": "touchstone", "value": _first_touchstone(sheet), "about": about}]
    if frailties.unnamed(sheet, rules):
        about = "Your Wyrd brings a taboo or a bane, such as: must count spilled grains."
        lines.append({"title": f"Frailty {len(frailties.of(sheet, rules)) + 1}", "change": "frailty", "about": about})
    return {"own_lines": lines}


def _first_touchstone(sheet: Sheet) -> str:
    return next((each.name for each in getattr(sheet, "touchstones", ()) if each.name), "")


def _name_touchstone(actor: Character, _: str, name: str) -> None:
    if not (old := _first_touchstone(sheets.read(actor, actor))):
        clarity.add_touchstone(actor, actor, name)
    elif old != one_line(name):
        clarity.rename_touchstone(actor, actor, old, name)


def for_board() -> dict[str, Any]:
    return {"triggers": {key: trigger.text for key, trigger in runtime.ruleset(Lost.key).charts.triggers.items()}}


def for_api(sheet: Sheet) -> dict[str, Any]:
    stones = sheet.touchstones if isinstance(sheet, LostSheet) else ()
    return {"touchstones": [{"name": each.name, "lost": each.lost} for each in stones]}


def odds_bars(chances: Chances) -> list[Bar]:
    return [Bar(name, percent(chance), scaled(float(chance))) for name, chance in named_chances(chances).items()]


def clarity_chart(points: Sequence[Point]) -> dict[str, Any]:
    """A step for each change, evenly spaced, since scenes come in bursts."""
    ceiling = max(1, *(point.maximum for point in points))
    step = (RIGHT - LEFT) / len(points)

    def height(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / ceiling, 1)

    def stairs(values: list[int]) -> str:
        treads = (f"V{height(value)}H{LEFT + step * (at + 1):.1f}" for at, value in enumerate(values))
        return f"M{LEFT},{height(values[0])}{''.join(treads)}"

    line = stairs([point.clarity for point in points])
    return {
        "line": line,
        "area": f"{line}V{BOTTOM}H{LEFT}Z",
        "maximum": stairs([point.maximum for point in points]),
        "grid": [(value, height(value)) for value in range(0, ceiling + 1, 1 + ceiling // 8)],
        "marks": [
            (round(LEFT + step * at, 1), height(each.clarity), each)
            for at, each in enumerate(points)
            if at and each.entry
        ],
        "values": ", ".join(str(point.clarity) for point in points),
    }


def _terms(actor: Character, visit: Visit, targets: list[Character]) -> Terms:
    shared = {key: value for key in CALL_FIELDS if (value := visit.field(key))}
    if "pool" not in shared:
        raise Refusal("Give a Severity: a number, or a trigger from the list.")
    own = {each.id: {"situational": value} for each in targets if (value := visit.field(f"situational-{each.id}"))}
    calls.preview(actor, targets, Terms({"pool": "1"}))
    # Each is tried by itself, so that a refusal can name its control.
    alone = [(LABELS[key], Terms({"pool": "1", key: value})) for key, value in shared.items()]
    for label, terms in [*alone, *[("Their own modifier", Terms({"pool": "1"}, own))] * bool(own)]:
        try:
            calls.preview(actor, targets, terms)
        except Refusal as refusal:
            raise Refusal(f"{label}: {refusal}") from None
    return Terms(shared, own)


def _odds(actor: Character, visit: Visit, _: str) -> Page:
    targets = selected(actor, visit)
    return unhinted(calls.preview(actor, targets, _terms(actor, visit, targets)))


def _call(actor: Character, visit: Visit, _: str) -> None:
    targets = selected(actor, visit)
    calls.call(actor, targets, _terms(actor, visit, targets))


BUTTONS: dict[str, Button] = {
    "odds": _odds,
    "clarity": lambda actor, _, __: unhinted(clarity_watch.show(actor)),
    "call": _call,
    "force": lambda actor, _, id: breaking_points.force(actor, [character(actor, id)]),
    "cancel": lambda actor, _, call: calls.cancel(actor, [calls.numbered(actor, serial(call, "call"))]),
}
CHANGES = {
    "touchstone": _name_touchstone,
    "frailty": lambda actor, _, text: being_fae.add_frailty(actor, actor, text),
}
