"""The breaking point builder, and its guide."""

from fractions import Fraction

from ..pages import Facts, Heading, Page, Table, Text, Title, hint
from ..prose import percent
from . import touchstones
from .breaking_point import BreakingPoint, attack_pool, damage_pool, mental_armor
from .breaking_point_odds import Chances, chances
from .dice import size_of
from .pages import clarity_track
from .sheet import LostSheet, Rules, willpower_reading


def named_chances(odds: Chances) -> dict[str, Fraction]:
    return {
        "No harm": odds.no_harm,
        "Mild": odds.mild,
        "Severe": odds.severe,
        "Condition": odds.condition,
        "Touchstone detaches": odds.detachment,
    }


def odds_facts(sheet: LostSheet, rules: Rules, point: BreakingPoint) -> Facts:
    named = named_chances(chances(sheet, rules, point))
    return Facts([f"{name} {percent(chance)}" for name, chance in named.items()])


def attack_line(sheet: LostSheet, rules: Rules, point: BreakingPoint) -> str:
    pool = attack_pool(sheet, rules, point)
    return f"{pool.itemised()} = {size_of(pool.total)}"


def standing(sheet: LostSheet, rules: Rules, aside: str) -> Page:
    attached = f"Touchstones attached {touchstones.attached(sheet, rules)}"
    return [
        Title(f"Breaking point: {sheet.name}", aside),
        clarity_track(sheet, rules),
        Facts([f"Wyrd {sheet['wyrd']}", willpower_reading(sheet), attached]),
    ]


def pools(sheet: LostSheet, rules: Rules, point: BreakingPoint, *, has_pool: bool) -> Table:
    damage = damage_pool(sheet, rules)
    armor = mental_armor(sheet, rules, point)
    unset = "no pool set" + (f" ({point.pool.itemised()})" if point.pool.modifiers else "")
    rows = [
        *([("Reason", point.reason)] if point.reason else []),
        ("Clarity attack", attack_line(sheet, rules, point) if has_pool else unset),
        ("Damage roll", f"{damage.itemised()} = {size_of(damage.total)}"),
        *([("Mental armor", f"{armor.itemised()}, against mild damage")] if armor.modifiers else []),
    ]
    return Table(rows)


def pools_and_chances(sheet: LostSheet, rules: Rules, point: BreakingPoint, *, has_pool: bool) -> Page:
    page: Page = [Heading("Pools"), pools(sheet, rules, point, has_pool=has_pool)]
    return [*page, Heading("Chances"), odds_facts(sheet, rules, point)] if has_pool else page


def guide_page(rules: Rules, word: str = "") -> Page:
    """The triggers and situations, or those that mention a word."""
    charts = rules.charts
    triggers = [
        ("Wyrd/2" if trigger.severity is None else str(trigger.severity), key, trigger.text)
        for key, trigger in sorted(charts.triggers.items(), key=lambda pair: pair[1].severity or 99)
    ]
    situations = [
        (f"{situation.dice:+}", key, situation.text)
        for key, situation in sorted(charts.situations.items(), key=lambda pair: -pair[1].dice)
    ]
    page: Page = [Title("Breaking point guide")]
    for heading, first, rows in (
        ("Severity: pool=", "Pool", triggers),
        ("Modifiers, which stack: situational=", "Dice", situations),
    ):
        if matching := [row for row in rows if word in " ".join(row).casefold()]:
            page += [Heading(heading), Table(matching, (first, "Name", "When"))]
    if len(page) == 1:
        page.append(Text("Nothing in the guide mentions that. bp/guide alone shows all of it."))
    return [*page, hint("Use a number or a name: bp/set pool=murder situational=coerced+stranger")]
