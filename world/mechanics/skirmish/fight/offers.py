"""The ready choices that come from a fighter's own sheet, by name."""

from ...fights.state import distance
from ..sheet import effects_on, form, known_powers
from .magic import NATURAL
from .movement import free_meters
from .state import Combat, Combatant, Ring

Targets = tuple[int, ...]


def weapons(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    return list(dict.fromkeys(item.key for item in arena.sheets[me.id].gear if item.key in rules.charts.weapons))


def own_powers(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    known = known_powers(arena.sheets[me.id], rules)
    return [key for key, power in known.items() if power.aim != "enemy" and not (power.passive or power.form)]


def aimed_powers(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    target = arena.fighter(targets[0])
    aim = "ally" if target.side == me.side else "enemy"
    return [key for key, power in known_powers(arena.sheets[me.id], rules).items() if power.aim == aim and target != me]


def forms(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    return [*(key for key, power in known_powers(arena.sheets[me.id], rules).items() if power.form), NATURAL]


def endings(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    sheet = arena.sheets[me.id]
    running = [key for key in effects_on(sheet, rules) if key != form(sheet, rules)]
    return [""] * bool(me.hold or me.focus) + running + ([sheet.summoned.power] if sheet.summoned else [])


def whole_way(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    apart = distance(me, arena.fighter(targets[0]))
    return [f"{apart} meters"] if apart > free_meters(rules, arena, me) else []
