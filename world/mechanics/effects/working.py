"""Carrying out a list of lines: a power's result, or a reaction."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from .. import skies
from ..events import ONLOOKERS, ROOM, note
from ..sheet import with_fields
from ..stage import Stage
from . import amounts, expiry, spans
from .active import Effect, Kind, including
from .in_force import in_force, without_state
from .lasting import Absorb, Grant, Lasting, On
from .lines import AT_A_PLACE, LIVE, Line, Voice, any_holds

if TYPE_CHECKING:
    from ..ruleset import Ruleset

TARGET = "target "
_Term = tuple[tuple[str, ...], bool]
"""A line's own span, and whether one roll uses it up."""


@dataclass(frozen=True, kw_only=True)
class Working:
    stage: Stage[Any]
    rules: "Ruleset[Any]"
    """Whose words the lines are in."""
    key: str
    title: str
    kind: Kind = "power"
    me: int
    source: int | None
    target: int | None = None
    usual: str = "self"
    """Whom a line falls on, unless it says."""
    values: Mapping[str, int] = field(default_factory=dict)
    tags: Collection[str] = ()
    lasts: tuple[str, ...] = ()
    once: bool = False
    stretch: int = 1
    """Multiplies every span."""
    budget: dict[str, int] = field(default_factory=dict)
    """What its user will pay for as it goes, shared among the targets."""
    hostile: bool = False
    binding: bool = False
    effect: Effect | None = None
    """The one that is reacting."""
    about: str = ""
    """Keeps what a reaction gives from replacing the effect that it came from."""
    radius: int = 0
    """Of what it does to the place. At 0, all of it."""
    pose: str = ""
    strength: int = 0
    stand_in: str = ""
    """What to call a target that has no sheet."""
    span_of: Effect | None = None
    """What lasts, and does not say for how long, ends when this does."""

    def read(self, name: str) -> int:
        if name in self.values:
            return self.values[name]
        whose = next((prefix for prefix in (TARGET, *LIVE) if name.startswith(prefix)), "")
        who = self.target if whose in (TARGET, "other ") else self.me
        if who is None:
            return 0
        return self.stage.rules_for(who).figure(self.stage.sheets[who], name.removeprefix(whose))

    def falling_on(self, who: int, to: str | None, **values: int) -> "Working":
        """For the lines within a line, which fall on whoever it fell on."""
        inner = replace(self, values={**self.values, **values})
        return replace(inner, usual="target", target=who) if to == "others" else replace(inner, usual=to or self.usual)

    def amount(self, amount: int | str) -> int:
        return amounts.value(amount, self.read)

    def run(self, lines: Iterable[Line]) -> None:
        """In order; but what lasts is gathered into one effect for each bearer and span, at the end."""
        gathered: dict[tuple[int | str, _Term], list[Lasting]] = {}
        for line in lines:
            to = line.to or self.usual
            falls_on_each = to == "others" and not (line.suits_a_place or isinstance(line, Lasting))
            if line.if_ and not falls_on_each and not any_holds(line.if_, self.holding()):
                continue
            if to in AT_A_PLACE and isinstance(line, Lasting):
                gathered.setdefault((to, (line.lasts, line.once)), []).append(line)
            elif to in AT_A_PLACE and line.suits_a_place:
                line.apply(self, self.me)
            else:
                for who in self._reached(line, to):
                    if isinstance(line, Lasting):
                        gathered.setdefault((who, (line.lasts, line.once)), []).append(line)
                    elif not falls_on_each:
                        line.apply(self, who)
                    elif not line.if_ or any_holds(line.if_, replace(self, target=who).holding()):
                        line.apply(replace(self, target=who), who)
        for (bearer, term), lasting in gathered.items():
            self._bestow(bearer, term, lasting)

    def _reached(self, line: Line, to: str) -> Iterator[int]:
        one = {"self": self.me, "target": self.target, "source": self.source}.get(to)
        for who in self.stage.exposed(self.me, self.radius) if to == "others" else (one,):
            if who is None or not self.stage.is_in_reach(who):
                continue
            if self.stage.sheets[who].ruleset == self.rules.key or line.is_shared:
                yield who
            else:
                words = line.words(Voice(self.rules.charts.scope))
                self.stage.say(f"{self.stage.sheets[who].name}'s rules cannot hold this, so it is narrated: {words}.")

    def holding(self) -> set[str]:
        """The tags that an `if` can test. A choice that was not made is false, whatever else has its name."""

        def states(who: int) -> set[str]:
            sheet, rules = self.stage.sheets[who], self.stage.rules_for(who)
            return {*in_force(sheet, rules.charts).states, *rules.situation(sheet)}

        theirs = states(self.target) if self.target is not None else ()
        unmade = {name for name, value in self.values.items() if not value}
        sky = skies.tags(self.stage.now, self.stage.horizon)
        return {*self.tags, *sky, *(states(self.me) - unmade), *(f"versus {state}" for state in theirs)}

    def timed(self, effect: Effect, lasts: tuple[str, ...], bearer: int | None) -> Effect | None:
        """With its span and its source. None, if the span comes to nothing."""
        # A ladder is climbed by successes; or, where they are split, by those that went on `longer`.
        rungs = self.values.get("successes", 1)
        span = spans.parse(lasts[max(1, min(len(lasts), self.values.get("longer", rungs - 1) + 1)) - 1])
        count, now = self.amount(span.count) * self.stretch, self.stage.now
        if count < 1:
            return None
        by_draft = bearer is None and self.kind == "power" and self.stage.sheets[self.me].is_draft
        effect = replace(
            effect,
            source=self.source,
            once=span.once or effect.once,
            by_draft=by_draft,
            strength=self.strength,
            binding=self.binding or effect.binding,
        )
        if span.unit in spans.SECONDS or span.unit in spans.SKIES:
            is_sky = span.unit in spans.SKIES
            ends_at = (
                spans.next_sky(span.unit, now, self.stage.horizon) if is_sky else now + count * spans.SECONDS[span.unit]
            )
            return replace(effect, unit="time", ends_at=ends_at, period=float(ends_at - now))
        if span.unit == "turn" and not span.delay and bearer is not None and self.stage.has_acted(bearer):
            effect, count = replace(effect, period=float(count)), count + 1
        unit: Any = span.unit
        return replace(effect, unit=unit, left=count if unit in ("turn", "scene") else 1, delay=span.delay)

    def _bestow(self, bearer: int | str, term: _Term, lines: list[Lasting]) -> None:
        who, (lasts, once) = bearer if isinstance(bearer, int) else None, term
        names = {name for line in lines for name in line.names_read()}
        names -= {"level"} if "damage" in self.values else {"level", "damage"}
        values = {name: self.read(name) for name in sorted(names)}
        if self.strength or any(isinstance(line, On) for line in lines):
            # A reaction's `if`, ladders, pools and blanks can ask about any part of the use.
            values |= {**self.values, **dict.fromkeys({"exceptional"}.intersection(self.tags), 1)}
        absorbed = [self.amount(line.absorb) for line in lines if isinstance(line, Absorb)]
        fresh = Effect(
            key=self.key,
            kind=self.kind,
            about=", ".join(
                filter(None, (self.about, *lasts, "once" * once, bearer if isinstance(bearer, str) else ""))
            ),
            name=self.title,
            level=sum(absorbed) if absorbed else 1,
            once=once or (self.once and not lasts),
            hostile=self.binding or (self.hostile and who != self.source) or all(line.harms for line in lines),
            binding=any(line.binding for line in lines),
            spares_source=bearer == "others",
            does=tuple(line.placed(self, who) for line in lines),
            values=values,
        )
        effect = self.timed(fresh, lasts or self.lasts or ("scene",), who)
        if effect and self.span_of and not lasts:
            effect = replace(
                effect, **{name: getattr(self.span_of, name) for name in ("unit", "left", "ends_at", "period")}
            )
        if effect is None or effect.level < 1:
            return
        if who is None:
            self.on_place(effect)
            return
        sheet = self.stage.sheets[who]
        for line in lines:
            if isinstance(line, Grant) and line.sole:
                sheet = without_state(sheet, self.rules.charts, line.grant)
        if any(line.builds for line in lines):
            levels = (each.level for each in sheet.effects if each.identity == effect.identity)
            effect = replace(effect, level=sum(levels) + 1)
        self.stage.put(with_fields(sheet, effects=including(sheet.effects, effect)))
        for line in lines:
            line.begin(self, who)
        if not self.stage.quiet:
            self._announce(who, effect, lasts or self.lasts)
        self.stage.apply(self.stage.rules_for(who).after_effects_change(self.stage.sheets[who]))

    def on_place(self, effect: Effect) -> None:
        user, scope = self.stage.sheets[self.me], self.rules.charts.scope
        is_risky = effect.kind == "condition" or any(line.may_harm(scope) for line in effect.does)
        by_leave = is_risky and self.kind == "power" and not (user.npc or effect.by_draft)
        effect = replace(
            effect, by_leave=by_leave, radius=self.radius, about=effect.about + ", draft" * effect.by_draft
        )
        # One person's power never takes the place of another's.
        others = (each for each in self.stage.place if not expiry.is_same(each, effect, by_anyone=self.kind != "power"))
        self.stage.set_place((*others, effect))
        terms = f" Outside a fight, it binds a player only after invoke/consent {user.name}." * by_leave
        self.stage.say(f"This place is under {effect.title}, {effect.until(self.stage.now)}.{terms}")

    def _announce(self, who: int, effect: Effect, lasts: tuple[str, ...]) -> None:
        """Figures that come from a sheet are not for the room."""
        sheet, now = self.stage.sheets[who], self.stage.now
        shown = replace(
            effect, left=effect.left - (effect.unit == "turn" and not effect.delay and self.stage.has_acted(who))
        )
        lead = self.rules.gaining(sheet, effect)
        details = Voice(self.rules.charts.scope, {**effect.values, "level": effect.level}.__getitem__)
        words = f"{lead}: {details.lines(effect.does)}, {shown.until(now)}."
        read = {*effect.values, *(name for text in lasts for name in amounts.names(spans.parse(text).count))}
        if read <= {*self.values, "exceptional"}:
            self.stage.tell(note(ROOM, words))
        else:
            self.stage.tell(sheet.told(words), note(ONLOOKERS, f"{lead}."))
