"""What is in force on a character. Every rule that an effect can bend asks here.

Sources add up, except that of the lines which share a `stack` only the strongest counts. A figure is first `set`
(the lowest wins), then changed `by` amounts, then multiplied. An amount that changes a trait reads base ratings,
and all others read changed ones.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ..charts import Boon, Charts
from ..errors import Refusal
from ..pool import Bend, Pool, worked_out
from ..prose import titled
from ..sheet import CONSENT, AnySheet, Sheet, label_of, with_fields
from ..words import fold
from . import amounts
from .active import Effect, excluding
from .lasting import DICE, Grant, Lasting, Modify
from .lines import Line
from .overrides import Become, Lend, Suspend

_KINDS = ("power", "improvised", "condition", "mark")
PREVAILS = "prevails over"
"""The mark of one who has won a contest of powers with the character that it is about."""
BUILT_UP = "built up"
"""The mark of the levels that something on a place has gained against one person."""
CONTESTABLE = "contestable"
_REMEMBERED = 4096
_ROLLS_REMEMBERED = 32
_NOTHING = (None, None, None)


@dataclass(frozen=True)
class Source:
    key: str
    title: str
    lines: tuple[Line, ...]
    level: int = 1
    effect: Effect | None = None
    """None for what is on the sheet for good: a Merit, a seeming, armor."""
    label: str = ""
    """As in Status (Police)."""

    def claimed_as(self, line: Lasting) -> str:
        return line.claim or f"{self.key} {self.label}".strip()


Found = tuple[Source, Any]


def claim(key: str) -> str:
    """The tag of a roll that takes up what that source offers."""
    return f"claiming {key}"


def built_up_by(effect: Effect) -> str:
    return f"{effect.key} {effect.about} by {effect.source}"


def source_of(effect: Effect, charts: Charts) -> Source:
    if effect.kind in ("power", "improvised"):
        return Source(effect.key, effect.title, effect.does, effect.level, effect)
    kind = (charts.conditions if effect.kind == "condition" else charts.marks).get(effect.key)
    title = (kind.name if kind else "") or titled(effect.key)
    return Source(effect.key, title, kind.lines if kind else (), effect.level, effect)


class InForce:
    def __init__(self, sheet: Sheet, charts: Charts) -> None:
        self.id, self.traits, self.charts = sheet.id, sheet.traits, charts
        self.derived: dict[str, int] = {}
        """For a rule to keep what follows from this alone."""
        self._rolls: dict[frozenset[str] | None, Pool] = {}
        self.sources: list[Source] = []
        self.index: dict[str, list[Found]] = {}
        self.states: set[str] = set()
        """Tags that hold of the bearer, whatever the roll."""
        self.powers: dict[str, int] = {}
        """Those that they know, each with the dots of what gives it."""
        self.offered: list[Found] = []
        self.overruled = {each.about for each in sheet.effects if each.key == PREVAILS}
        changes = [line for effect in sheet.effects if not effect.delay for line in effect.does]
        self._add_what_is_for_good(sheet, {line.become: line.as_ for line in changes if isinstance(line, Become)})
        for key, title, boon, dots in charts.own_boons(sheet):
            self._add_boon(key, title, boon, dots)
        for item in sheet.gear:
            if item.ready and (kind := charts.weapons.get(item.key) or charts.armor.get(item.key)):
                self._add_boon(item.key, item.key, kind)
        set_aside = {key for line in changes if isinstance(line, Suspend) for key in line.suspend}
        for effect in sorted(sheet.effects, key=lambda each: _KINDS.index(each.kind)):
            if not effect.delay and not (effect.kind in ("condition", "power") and effect.key in set_aside):
                self._add(source_of(effect, charts))
        for effect in sheet.surroundings:
            if self._reaches(effect, sheet):
                self._add(
                    replace(source_of(effect, charts), level=effect.level + sheet.marks(BUILT_UP, built_up_by(effect)))
                )

    def _add_what_is_for_good(self, sheet: Sheet, instead: dict[str, str]) -> None:
        """Effects come and go at every turn, and this part stays."""
        grounds = (sheet.traits, sheet.labels, instead)
        was, parts = self.charts.remembered.get((sheet.id,), (None, None))
        if was != grounds:
            self._add_choices(sheet, instead)
            self._add_traits(sheet)
            parts = self.traits, self.sources, self.index, self.states, self.powers, self.offered
            self.charts.remembered[sheet.id,] = grounds, parts
        self.traits, index = parts[0], parts[2]
        self.sources, self.index = [*parts[1]], {topic: [*found] for topic, found in index.items()}
        self.states, self.powers, self.offered = {*parts[3]}, {**parts[4]}, [*parts[5]]

    def _add_choices(self, sheet: Sheet, instead: dict[str, str]) -> None:
        for key, label in self.charts.labels.items():
            if label.choices and (chosen := instead.get(key, label_of(sheet, self.charts, key))):
                self.states |= {chosen, *getattr(label.choices.get(chosen), "tags", ())}
                self._add_boon(chosen, titled(chosen), self.charts.chosen(key, chosen))

    def _add_traits(self, sheet: Sheet) -> None:
        charts = self.charts
        for key in sorted(sheet.traits.keys() & charts.traits_with_effects):
            self._add_boon(key, charts.name_of(key), charts.traits[key], sheet[key])
            self._learn(key, sheet[key])
        for key in sorted(sheet.traits.keys() - charts.traits.keys()):
            trait, label = charts.parts_of(key)
            if label and charts.traits[trait].repeats:
                self.traits = {**self.traits, trait: max(sheet[key], self.traits.get(trait, 0))}
                self._add_boon(trait, charts.name_of(key), charts.traits[trait], sheet[key], fold(label))

    def _add_boon(self, key: str, title: str, boon: Boon, dots: int = 1, label: str = "") -> None:
        if boon.lines:
            self._add(Source(key, title, boon.lines, dots, label=label))
        for power in boon.powers:
            self._learn(power, dots)

    def _learn(self, key: str, dots: int) -> None:
        power = self.charts.powers.get(key)
        if power and dots >= power.at:
            is_new, self.powers[key] = key not in self.powers, max(dots, self.powers.get(key, 0))
            if is_new and power.lines:
                self._add(Source(key, power.title(key), power.lines, dots))

    def _add(self, source: Source) -> None:
        self.sources.append(source)
        if source.effect and source.effect.kind == "condition":
            self.states.add(source.key)
        for line in source.lines:
            if isinstance(line, Lasting) and source.level >= line.at:
                for topic in line.topics:
                    self.index.setdefault(f"against {topic}" if line.against else topic, []).append((source, line))
                if line.offer:
                    self.offered.append((source, line))
                elif isinstance(line, Grant) and not (line.when or line.unless or line.against):
                    self.states.add(line.grant)
                elif isinstance(line, Lend):
                    self._learn(line.lend, self.amount(source, line.dots, bare=True))

    def _reaches(self, effect: Effect, sheet: Sheet) -> bool:
        spared = (effect.spares_source and effect.source == sheet.id) or (effect.by_draft and not sheet.is_draft)
        if effect.by_leave and not (sheet.npc or sheet.in_fight or sheet.id == effect.source):
            spared = spared or not sheet.mark(CONSENT, effect.source)
        repeats = any(each.effect and each.effect.identity == effect.identity for each in self.sources)
        is_immune = self.resists(effect.key, magic=bool(effect.cause))
        return not (spared or repeats or effect.delay or is_immune or self.sees_through(effect))

    def sees_through(self, effect: Effect | None) -> bool:
        """Whether they have won a contest of powers with its giver, and it is of a kind that this settles."""
        if effect is None or str(effect.source) not in self.overruled:
            return False
        return CONTESTABLE in getattr(self.charts.powers.get(effect.key), "tags", ())

    def meeting(self, topic: str, tags: Collection[str] = (), other: "InForce | None" = None) -> list[Found]:
        """The lines on that topic whose `when` is met. `other` is whoever it is done to, or by."""
        if topic not in self.index:
            return []
        known = {*tags, *self.states, *(f"versus {state}" for state in (other.states if other else ()))}
        words = self.charts.vocabulary
        is_pierced = not known.isdisjoint(words.ward_breakers) and topic.startswith(words.wards)
        found = []
        for source, line in self.index[topic]:
            effect = source.effect
            if is_pierced and effect and effect.kind == "power" and not effect.hostile:
                continue
            if other is not None and line.against and other.sees_through(effect):
                continue
            if not (line.offer and claim(source.claimed_as(line)) not in tags) and _meets(source, line, known, other):
                found.append((source, line))
        return found

    def offers(self, tags: Collection[str], other: "InForce | None" = None) -> dict[str, list[Found]]:
        """What a roll could claim, by name."""
        found: dict[str, list[Found]] = {}
        known = {*tags, *self.states, *(f"versus {state}" for state in (other.states if other else ()))}
        for source, line in self.offered:
            if _meets(source, line, known, other):
                found.setdefault(source.claimed_as(line), []).append((source, line))
        return found

    def amount(self, source: Source, amount: int | str, *, bare: bool = False) -> int:
        return amounts.value(amount, lambda name: self.read(source, name, bare=bare))

    def read(self, source: Source, name: str, *, bare: bool = False) -> int:
        if name != "level" and source.effect and name in source.effect.values:
            return source.effect.values[name]
        if name in ("level", "dots"):
            return source.level
        return self.traits.get(name, 0) if bare and name not in self.charts.vocabulary.counts else self.rating(name)

    def bends(self, figure: str, tags: Collection[str] = (), other: "InForce | None" = None) -> list[Bend]:
        if figure not in self.index and (other is None or f"against {figure}" not in other.index):
            return []
        found = [*self._bends(figure, figure, tags, other)]
        found += other._bends(f"against {figure}", figure, tags, self) if other else ()
        strongest: dict[object, Bend] = {}
        for stack, bend in found:
            if stack not in strongest or abs(bend.value) > abs(strongest[stack].value):
                strongest[stack] = bend
        return list(strongest.values())

    def _bends(
        self, topic: str, figure: str, tags: Collection[str], other: "InForce | None"
    ) -> Iterator[tuple[object, Bend]]:
        bare = figure in self.charts.traits
        for source, line in self.meeting(topic, tags, other):
            label = source.title if topic == figure else f"target's {source.title}"
            uses_up = source.effect if topic == figure and source.effect and source.effect.once else None
            if not isinstance(line, Modify):
                yield object(), Bend(figure, label, "set", 1, uses_up)
            elif line.by is not None:
                stack = (self.id, source.key if line.stack == "own" else "", line.stack) if line.stack else object()
                yield stack, Bend(figure, label, "by", self.amount(source, line.by, bare=bare), uses_up, line.up_to)
            elif line.set is not None:
                yield object(), Bend(figure, label, "set", self.amount(source, line.set, bare=bare), uses_up)
            elif line.doublings is not None:
                yield (
                    object(),
                    Bend(figure, label, "times", 2.0 ** min(10, self.amount(source, line.doublings)), uses_up),
                )
            else:
                yield object(), Bend(figure, label, "times", line.times or 0, uses_up)

    def figure(self, figure: str, base: int = 0, tags: Collection[str] = (), other: "InForce | None" = None) -> int:
        if figure not in self.index and other is None:
            return base
        return worked_out(base, self.bends(figure, tags, other))

    def rating(self, trait: str) -> int:
        """As it counts in play. XP and prerequisites read the sheet itself."""
        base = self.traits.get(trait, 0)
        return max(0, self.figure(trait, base)) if trait in self.index else base

    def pool(self, figure: str, tags: Collection[str] = (), other: "InForce | None" = None) -> Pool:
        """What is added to a figure that is itself rolled or itemised, such as soak."""
        return Pool.of_bends(figure, self.bends(figure, tags, other))

    def on_roll(self, tags: Collection[str], other: "InForce | None" = None) -> Pool:
        """The dice that a roll gains and loses, and whatever else bends it."""
        key = frozenset(tags) if other is None else None
        if key is None or key not in self._rolls:
            figures = (each for each in self.charts.vocabulary.roll_figures if each in self.index or other is not None)
            if len(self._rolls) >= _ROLLS_REMEMBERED:
                self._rolls.clear()
            self._rolls[key] = Pool.of_bends(DICE, [bend for each in figures for bend in self.bends(each, tags, other)])
        return self._rolls[key]

    def granting(self, state: str, tags: Collection[str] = ()) -> list[Source]:
        return [source for source, _ in self.meeting(state, tags)]

    def forbidding(self, what: str, tags: Collection[str] = ()) -> Source | None:
        """What rules it out at any price."""
        if (topic := f"no {what}") not in self.index:
            return None
        return next((source for source, line in self.meeting(topic, tags) if not line.toll), None)

    def resists(self, condition: str, *, magic: bool = False) -> Source | None:
        kind = self.charts.conditions.get(condition)
        names = (condition, *(kind.tags if kind else ()))
        tags = (*names, *["magic"] * magic)
        return next((source for name in names for source, _ in self.meeting(f"immune to {name}", tags)), None)

    def immunity(self, tags: Collection[str]) -> Source | None:
        return next((source for tag in tags for source, _ in self.meeting(f"immune to {tag}", tags)), None)


def _meets(source: Source, line: Lasting, known: set[str], other: InForce | None) -> bool:
    if other is not None and source.effect is not None and source.effect.source == other.id:
        known = {*known, "source"}
    return line.meets({*known, "its label"} if source.label in known else known)


def in_force(sheet: Sheet, charts: Charts) -> InForce:
    """A fight asks hundreds of times between changes, so each character's last answer is kept with its grounds."""
    last, was, found = charts.remembered.get(sheet.id, _NOTHING)
    if last is not sheet:
        grounds = (
            sheet.traits,
            sheet.effects,
            [item.key for item in sheet.gear if item.ready],
            sheet.labels,
            sheet.surroundings,
            sheet.status,
            sheet.in_fight,
        )
        if len(charts.remembered) >= _REMEMBERED:
            charts.remembered.clear()
        found = found if was == grounds else InForce(sheet, charts)
        charts.remembered[sheet.id] = (sheet, grounds, found)
    answer: InForce = found
    return answer


def rating(sheet: Sheet, charts: Charts, trait: str) -> int:
    return in_force(sheet, charts).rating(trait)


def figure(sheet: Sheet, charts: Charts, name: str, base: int = 0, tags: Collection[str] = ()) -> int:
    return in_force(sheet, charts).figure(name, base, tags)


def is_granted(sheet: Sheet, charts: Charts, state: str) -> bool:
    force = in_force(sheet, charts)
    return state in force.index and bool(force.meeting(state))


def forbidding(sheet: Sheet, charts: Charts, what: str, tags: Collection[str] = ()) -> Source | None:
    return in_force(sheet, charts).forbidding(what, tags)


def require_free(sheet: Sheet, charts: Charts, what: str) -> None:
    if source := forbidding(sheet, charts, what):
        raise Refusal(f"{sheet.name} {plight(source)}, and cannot {charts.vocabulary.bans[what]} until that ends.")


def plight(source: Source) -> str:
    """Follows the bearer's name."""
    effect = source.effect
    return f"is {effect.title}" if effect and effect.kind == "condition" else f"is under {source.title}"


def without_state(sheet: AnySheet, charts: Charts, state: str) -> AnySheet:
    """With every effect that grants it ended."""
    granting = [source.effect for source in in_force(sheet, charts).granting(state)]
    return with_fields(sheet, effects=tuple(each for each in sheet.effects if each not in granting))


def spent(sheet: AnySheet, pool: Pool) -> AnySheet:
    """Without the effects that a roll of that pool uses up."""
    used = [bend.uses_up for bend in pool.bends if bend.uses_up]
    return with_fields(sheet, effects=excluding(sheet.effects, *used)) if used else sheet
