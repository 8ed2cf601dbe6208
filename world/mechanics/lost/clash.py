"""The pool of a Clash of Wills."""

from ..effects.active import Effect
from ..effects.in_force import in_force
from ..prose import DAY, HOUR
from .sheet import LostSheet, Rules, is_a

_CLASH_SPANS = (6 * HOUR, 7 * DAY, 28 * DAY, 365 * DAY)
"""A night, a week, a month and a year."""


def clash_pool(sheet: LostSheet, rules: Rules) -> int:
    """Wyrd and the better of Resolve and Composure; and the most that any power of theirs at work adds."""
    force, charts = in_force(sheet, rules.charts), rules.charts

    def bonus(effect: Effect) -> int:
        court = next((tag for tag in getattr(charts.powers.get(effect.key), "tags", ()) if tag in charts.mantles), "")
        is_long = {"chapter": 1, "story": 2}.get(effect.unit, sum(effect.period >= length for length in _CLASH_SPANS))
        return is_long + (charts.mantle_in(sheet, court) if court else 0)

    own = (each for each in (*sheet.effects, *sheet.surroundings) if each.kind == "power" and each.source == sheet.id)
    will = sheet["wyrd"] * is_a(sheet, rules, "glamour") + max(force.rating("resolve"), force.rating("composure"))
    return will + max(map(bonus, own), default=0)
