"""What a roster records of a Lost character besides their dots: where they stand now."""

import re
from dataclasses import replace

from ..errors import Refusal
from ..words import number
from . import touchstones
from .resources import BEATS_PER_XP
from .sheet import LostSheet, Rules, Touchstone, clarity, is_a, max_clarity, max_willpower, willpower, wyrd_level
from .tracks import ClarityTrack


def of(sheet: LostSheet, rules: Rules) -> dict[str, str]:
    has_clarity = is_a(sheet, rules, "clarity")
    return {
        "beats": str(sheet.beats),
        "willpower": str(willpower(sheet)),
        "glamour": str(sheet.glamour),
        "clarity": str(clarity(sheet, rules)) if has_clarity else "",
        "severe clarity damage": str(sheet.clarity.severe) if has_clarity else "",
        "touchstones": "; ".join(stone.name for stone in sheet.touchstones if stone.name and not stone.lost),
    }


def with_tally(sheet: LostSheet, rules: Rules, key: str, text: str) -> LostSheet:
    """Missing Clarity is mild damage, unless a later column says that some of it is severe."""
    if of(sheet, rules)[key] == text:
        return sheet
    if key == "beats":
        return replace(sheet, beats=number(text, "Beats", 0, BEATS_PER_XP - 1))
    if key == "willpower":
        return replace(sheet, willpower_spent=max_willpower(sheet) - _left(text, "Willpower", max_willpower(sheet)))
    if key == "glamour":
        return replace(sheet, glamour=_left(text, "Glamour", wyrd_level(sheet, rules).glamour))
    if key == "touchstones":
        return _with_touchstones(sheet, rules, text)
    if not is_a(sheet, rules, "clarity"):
        raise Refusal(f"{sheet.name} is not a changeling, and has no Clarity. Leave it blank.")
    if key == "clarity":
        damage = max_clarity(sheet, rules) - _left(text, "Clarity", max_clarity(sheet, rules))
        severe = min(damage, sheet.clarity.severe)
    else:
        damage = sheet.clarity.damage
        severe = number(text, "Severe Clarity damage", 0, damage)
    return replace(sheet, clarity=ClarityTrack(damage - severe, severe))


def _left(text: str, what: str, maximum: int) -> int:
    """`3`, or `3/5`."""
    now, slash, of_all = text.partition("/")
    if slash and of_all.strip() != str(maximum):
        raise Refusal(f"By this row's dots, full {what} is {maximum}, not {of_all.strip()}.")
    return number(now, what, 0, maximum)


def _with_touchstones(sheet: LostSheet, rules: Rules, text: str) -> LostSheet:
    sheet = replace(sheet, touchstones=tuple(stone if stone.lost else Touchstone() for stone in sheet.touchstones))
    names = [name for name in re.split(";" if ";" in text else ",", text) if name.strip()]
    free = sum(not stone.lost for stone in touchstones.placed(sheet, rules))
    if len(names) > free:
        raise Refusal(
            f"That names {len(names)} touchstones, and there is room for {free}. Each dot of the Touchstone Merit adds "
            "one. If a name holds a comma, end it with a semicolon."
        )
    for name in names:
        sheet = touchstones.add(sheet, rules, name).state
    return sheet
