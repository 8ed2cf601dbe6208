"""Touchstones: where they sit on the Clarity track, and which of them still hold."""

from dataclasses import dataclass, replace

from ..effects.in_force import figure
from ..errors import Refusal
from ..events import Event, Step, only
from ..sheet import changed
from ..words import NAME_LIMIT, as_number, choose, fold, free_text
from .events import TouchstoneMoved, TriggerMet
from .sheet import LostSheet, Rules, Touchstone, max_clarity

LAST_BOX = 10


@dataclass(frozen=True)
class Placed:
    number: int
    name: str
    box: int
    lost: bool
    attached: bool

    @property
    def title(self) -> str:
        return f"Touchstone {self.name or self.number}"

    @property
    def state(self) -> str:
        return "lost" if self.lost else "attached" if self.attached else "detached"


def placed(sheet: LostSheet, rules: Rules) -> list[Placed]:
    maximum = max_clarity(sheet, rules)
    last = min(maximum, LAST_BOX) if rules.options.touchstone_cap == "ten" else maximum
    damage = sheet.clarity.damage if rules.options.detach_under == "any" else sheet.clarity.severe
    found = []
    for number in range(1, 2 + figure(sheet, rules.charts, "touchstones")):
        stone = sheet.touchstones[number - 1] if number <= len(sheet.touchstones) else Touchstone()
        box = min(sheet["composure"] + number, last)
        found.append(Placed(number, stone.name, box, stone.lost, attached=box > damage and not stone.lost))
    return found


def slack(sheet: LostSheet, rules: Rules, stone: Placed) -> int:
    """The damage that would detach it."""
    return stone.box - (sheet.clarity.damage if rules.options.detach_under == "any" else sheet.clarity.severe)


def attached(sheet: LostSheet, rules: Rules) -> int:
    return sum(stone.attached for stone in placed(sheet, rules))


def movements(before: LostSheet, after: LostSheet, rules: Rules) -> tuple[Event, ...]:
    return tuple(
        TouchstoneMoved(
            audience=only(after.id),
            tone="good" if new.attached else "bad",
            title=new.title,
            box=new.box,
            attached=new.attached,
        )
        for old, new in zip(placed(before, rules), placed(after, rules), strict=False)
        if old.attached != new.attached
    )


def find(sheet: LostSheet, rules: Rules, word: str) -> Placed:
    """By name or number; with neither, the only one."""
    stones = placed(sheet, rules)
    number = 1 if not word and len(stones) == 1 else as_number(word)
    if number is not None and 1 <= number <= len(stones):
        return stones[number - 1]
    by_name = {stone.name or str(stone.number): stone for stone in stones}
    return by_name[choose(word, by_name, "touchstone", hint="'touchstone' lists them.")]


def add(sheet: LostSheet, rules: Rules, name: str) -> Step[LostSheet]:
    """Name the first touchstone that has no name."""
    free = next((stone for stone in placed(sheet, rules) if not stone.name and not stone.lost), None)
    if free is None:
        raise Refusal(
            f"All of {sheet.name}'s touchstones are named. Each dot of the Touchstone Merit adds one; "
            "touchstone/rename changes a name."
        )
    name = _new_name(sheet, rules, name, free)
    return changed(_with(sheet, free, Touchstone(name)), f"{name} is {sheet.name}'s touchstone, under box {free.box}.")


def rename(sheet: LostSheet, rules: Rules, word: str, name: str) -> Step[LostSheet]:
    stone = find(sheet, rules, word)
    if stone.lost:
        raise Refusal(f"{stone.title} is lost. A storyteller can replace it, with touchstone/replace.")
    name = _new_name(sheet, rules, name, stone)
    return changed(_with(sheet, stone, Touchstone(name)), f"{stone.title} is now called {name}.")


def lose(sheet: LostSheet, rules: Rules, word: str) -> Step[LostSheet]:
    stone = find(sheet, rules, word)
    if stone.lost:
        raise Refusal(f"{stone.title} is already lost. touchstone/replace gives a new one.")
    words = f"{stone.title} is lost to {sheet.name}, and no longer protects them."
    met = TriggerMet(audience=only(sheet.id), tone="bad", who=sheet.id, trigger="touchstone lost", words=words)
    return Step(_with(sheet, stone, Touchstone(stone.name, lost=True)), (met,))


def replace_with(sheet: LostSheet, rules: Rules, word: str, name: str) -> Step[LostSheet]:
    stone = find(sheet, rules, word)
    name = _new_name(sheet, rules, name, stone)
    after = _with(sheet, stone, Touchstone(name))
    step = changed(after, f"{name} takes the place of {stone.title} for {sheet.name}.", "good")
    return step.telling(*movements(sheet, after, rules))


def _new_name(sheet: LostSheet, rules: Rules, typed: str, stone: Placed) -> str:
    name = free_text(typed, "name", NAME_LIMIT)
    if not fold(name) or as_number(name) is not None:
        raise Refusal("Give the touchstone a name in words, such as: touchstone/add Mara, my sister")
    others = [other for other in placed(sheet, rules) if other != stone]
    if any(fold(other.name) == fold(name) for other in others) or (name == stone.name and not stone.lost):
        raise Refusal(f"{sheet.name} already has a touchstone called {name}. Choose another name.")
    return name


def _with(sheet: LostSheet, where: Placed, stone: Touchstone) -> LostSheet:
    stones = [*sheet.touchstones, *[Touchstone()] * (where.number - len(sheet.touchstones))]
    stones[where.number - 1] = stone
    return replace(sheet, touchstones=tuple(stones))
