"""Reading a pool as a player typed it."""

from collections.abc import Callable

from ..editing import has_specialty_in
from ..effects.in_force import in_force, rating
from ..errors import Refusal, Unknown
from ..pool import Modifier, Term, plain_dice
from ..sheet import Specialty
from ..words import choose, fold, quoted
from .clash import clash_pool
from .sheet import LostSheet, Rules, defense, max_willpower
from .sheet import clarity as current_clarity


class Parts:
    """The terms of a typed pool, sorted into numbers, traits and Specialties."""

    def __init__(self, sheet: LostSheet, rules: Rules) -> None:
        self.sheet, self.rules = sheet, rules
        self.modifiers: list[Modifier] = []
        self.formula: list[str] = []
        self.traits: list[str] = []
        self.specialties: list[Specialty] = []
        self.rated = 0

    def read(self, term: Term) -> None:
        if fold(term.word) == "chance":
            self._add(term, "", 0)
        elif (value := plain_dice(term.word)) is not None:
            self._add(term, "", value)
        elif self._relabel(term):
            pass
        elif specialty := self._specialty(term):
            self.specialties.append(specialty)
        else:
            self._add_trait(term)

    def specialty_dice(self, take_one: bool) -> list[Modifier]:
        usable = has_specialty_in(self.sheet, self.traits)
        if take_one and not usable:
            raise Refusal(f"{self.sheet.name} has no Specialty in that pool's Skill. Roll without /spec.")
        for specialty in self.specialties:
            if specialty not in usable:
                skill = self.rules.charts.name_of(specialty.trait)
                raise Refusal(f"{specialty.name} is a Specialty in {skill}, so the pool needs {skill}.")
        used = dict.fromkeys(self.specialties or usable[:take_one])
        return [Modifier(f"Specialty ({specialty.name})", 1) for specialty in used]

    def _relabel(self, term: Term) -> bool:
        """In `allies (police)`, the word in brackets says which of them."""
        wanted = f"{self.traits[-1]} ({fold(term.word)})" if self.traits else ""
        key = next((key for key in self.sheet.traits if key[-1] == ")" and fold(key) == wanted), None)
        if key:
            self.rated += self.sheet[key] - self.modifiers[-1].value
            self.modifiers[-1] = Modifier(self.rules.charts.name_of(key), self.sheet[key])
        return bool(key)

    def _specialty(self, term: Term) -> Specialty | None:
        """A Specialty's full name beats a trait's abbreviation; its abbreviation does not."""
        word, charts = fold(term.word), self.rules.charts
        if term.sign < 0 or word in charts.traits or word in charts.aliases:
            return None
        found = [each for each in self.sheet.specialties if fold(each.name) == word]
        if not found and not any(key.startswith(word) for key in self._rollable()):
            found = [each for each in self.sheet.specialties if fold(each.name).startswith(word)]
        return next((each for each in found if each.trait in self.traits), found[0] if found else None)

    def _add_trait(self, term: Term) -> None:
        sheet, rules, charts = self.sheet, self.rules, self.rules.charts
        derived: dict[str, Callable[[], int]] = {
            "willpower": lambda: max_willpower(sheet),
            "defense": lambda: defense(sheet, rules),
            "clarity": lambda: current_clarity(sheet, rules),
            "clash": lambda: clash_pool(sheet, rules),
        }
        word = fold(term.word)
        try:
            key = (
                word
                if word in charts.traits
                else choose(
                    term.word,
                    [*self._rollable(), *derived],
                    "trait",
                    aliases=charts.aliases,
                    hint="'stat' lists them.",
                )
            )
        except Unknown:
            if " " in term.word and fold(term.word.split()[0]) in (*charts.traits, *charts.aliases):
                raise Refusal(f"Join the parts of {quoted(term.word)} with + or -, as in wits+composure.") from None
            raise
        dots = derived[key]() if key in derived else rating(sheet, charts, key)
        self._add(term, charts.name_of(key), dots)
        if term.sign > 0:
            self.traits.append(key)
            self.rated += dots

    def _rollable(self) -> list[str]:
        """A Merit that they lack is no rival to a Skill's short form."""
        traits = self.rules.charts.traits.items()
        held = in_force(self.sheet, self.rules.charts).traits
        return [
            key
            for key, trait in traits
            if key not in self.rules.charts.powers and (trait.kind != "merit" or key in held)
        ]

    def _add(self, term: Term, label: str, value: int) -> None:
        self.modifiers.append(Modifier(label, term.sign * value))
        self.formula += ["+" if term.sign > 0 else "-", label or str(value)]
