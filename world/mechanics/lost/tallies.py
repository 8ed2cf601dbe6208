"""What a roster records of a Lost character besides their dots: where they stand now."""

from dataclasses import replace

from ..errors import Refusal
from ..words import as_number, number, split_list
from . import aspirations, touchstones
from .hedge import fruit_reading
from .resources import BEATS_PER_XP, hunger
from .sheet import LostSheet, Rules, Touchstone, clarity, is_a, max_clarity, max_willpower, willpower, wyrd_level
from .tracks import ClarityTrack

_FIRST_EDITION = 10


def of(sheet: LostSheet, rules: Rules) -> dict[str, str]:
    has_clarity = is_a(sheet, rules, "clarity")
    names = [stone.name for stone in sheet.touchstones if stone.name and not stone.lost]
    return {
        "beats": str(sheet.beats),
        "willpower": str(willpower(sheet)),
        "glamour": str(sheet.glamour),
        "clarity": str(clarity(sheet, rules)) if has_clarity else "",
        "severe clarity damage": str(sheet.clarity.severe) if has_clarity else "",
        "touchstones": "; ".join(names) + ";" * (len(names) == 1 and "," in names[0]),
        "goblin debt": str(sheet.goblin_debt),
        "goblin fruit": str(sheet.fruit),
        "aspirations": aspirations.as_text(sheet),
    }


def eased(sheet: LostSheet, rules: Rules, key: str, text: str) -> tuple[str, str]:
    """The first edition rated Clarity from 1 to 10, whatever the Attributes."""
    now, _, of_all = (part.strip() for part in text.partition("/"))
    rated, maximum = as_number(now), max_clarity(sheet, rules)
    if key == "clarity" and not is_a(sheet, rules, "clarity"):
        return "", "Only a changeling has Clarity, so it is left out"
    if key == "clarity" and rated is not None and maximum < rated <= _FIRST_EDITION and of_all in ("", now, "10"):
        return str(maximum), "Clarity is above Wits + Composure, as in the first edition, so it is taken as full"
    return (now if key == "clarity" and of_all == "10" else text), ""


def with_tally(sheet: LostSheet, rules: Rules, key: str, text: str) -> LostSheet:
    """Missing Clarity is mild damage, unless a later column says that some of it is severe."""
    if of(sheet, rules)[key] == text:
        return sheet
    if key == "goblin debt":
        return replace(sheet, goblin_debt=number(text, "Goblin Debt", 0, 100))
    if key == "goblin fruit":
        return replace(sheet, fruit=number(text, "Goblin Fruit", 0, fruit_reading(sheet, rules).maximum or 0))
    if key == "aspirations":
        return aspirations.from_text(sheet, text)
    if key == "beats":
        return replace(sheet, beats=number(text, "Beats", 0, BEATS_PER_XP - 1))
    if key == "willpower":
        return replace(sheet, willpower_spent=max_willpower(sheet) - _left(text, "Willpower", max_willpower(sheet)))
    if key == "glamour":
        return hunger(replace(sheet, glamour=_left(text, "Glamour", wyrd_level(sheet, rules).glamour)), rules).state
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
    names: list[str] = []
    for part in split_list(text, ";" if ";" in text else ","):
        # "Mara, my sister" is one person.
        is_more = bool(names) and ";" not in text and part[0].islower() and not names[-1][0].islower()
        names = [*names[:-1], f"{names[-1]}, {part}"] if is_more else [*names, part]
    free = sum(not stone.lost for stone in touchstones.placed(sheet, rules))
    if len(names) > free:
        raise Refusal(
            f"That names {len(names)} touchstones, and there is room for {free}. Each dot of the Touchstone Merit adds "
            "one. If a name holds a comma, end it with a semicolon."
        )
    for name in names:
        sheet = touchstones.add(sheet, rules, name).state
    return sheet
