"""The ready choices that come from a fighter's own sheet, by name."""

from ...fights import powers
from ...fights.state import distance
from ..sheet import form, known_powers
from .magic import NATURAL
from .movement import free_meters
from .state import Combat, Combatant, Ring

Targets = tuple[int, ...]


def weapons(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    return list(dict.fromkeys(item.key for item in arena.sheets[me.id].gear if item.key in rules.charts.weapons))


def own_powers(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    forms = [key for key, power in known_powers(arena.sheets[me.id], rules).items() if power.form]
    return [words for words in powers.offers(rules, arena, me, (me.id,)) if words not in forms]


def aimed_powers(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    return [] if targets == (me.id,) else list(powers.offers(rules, arena, me, targets))


def forms(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    return [*(key for key, power in known_powers(arena.sheets[me.id], rules).items() if power.form), NATURAL]


def endings(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    running = [key for key in powers.endings(rules, arena, me, targets) if key != form(arena.sheets[me.id], rules)]
    return [""] * bool(me.hold or me.focus) + running


def whole_way(rules: Combat, arena: Ring, me: Combatant, targets: Targets) -> list[str]:
    apart = distance(me, arena.fighter(targets[0]))
    return [f"{apart} meters"] if apart > free_meters(rules, arena, me) else []
