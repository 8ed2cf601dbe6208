"""The house rules in force, and changing them in the game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...data.rulebook import GAME, Rulebook, Ruling
from ...mechanics.errors import Refusal
from ...mechanics.events import Audience, note
from ...mechanics.pages import Heading, Page, Table, Title, hint
from ...mechanics.schema import Chart
from ...mechanics.words import choose, fold, free_text, yes_or_no
from ..kernel import records, runtime, sheet_store
from ..kernel.action import act
from ..kernel.people import Character
from ..kernel.records import Record


@dataclass(frozen=True, kw_only=True)
class HouseRule(Record):
    kind = runtime.RULING
    exported = True

    section: str
    option: str
    value: str

    @property
    def title(self) -> str:
        return f"the house rule {self.option} of {self.section}"

    @property
    def ruling(self) -> Ruling:
        return Ruling(self.section, self.option, self.value)

    def flaw(self) -> str:
        return runtime.rulebook().set_aside.get(self.ruling, "").rstrip(".")

    def after_undo(self) -> None:
        if sum(each.is_like(self) for each in records.all_open(HouseRule)) > 1:
            raise Refusal(f"{self.option} has been set again since. Change it with: rules {self.option}=<value>")

    def after_commit(self) -> None:
        runtime.refresh()


def show(actor: Character, ruleset: str = "") -> Page:
    rulebook = runtime.rulebook()
    key = choose(ruleset, rulebook.rulesets, "ruleset") if ruleset else sheet_store.read(actor).ruleset
    return [
        Title("House rules"),
        Heading("The whole game"),
        _table(rulebook, GAME),
        Heading(runtime.ruleset(key).title),
        _table(rulebook, key),
        hint("Staff change one with rules <option>=<value>, which wins over CHANGELING_RULES in the settings file."),
    ]


def listing(rulebook: Rulebook, ruleset: str) -> list[Sequence[str]]:
    """Each option, its value and its meaning."""
    return [row for section in (ruleset, GAME) for row in _table(rulebook, section).rows]


def change(actor: Character, name: str, value: str) -> None:
    """With no value, the settings file has its say again."""
    with act(actor, "rules", f"{name}={value}"[:200]) as action:
        action.standing.require_staff("change the house rules")
        action.set_apart()
        action.staff_only = True
        section, option = _find(name, sheet_store.read(actor).ruleset)
        was, value = _setting(runtime.rulebook(), section, option), free_text(value, "value", 200).lower()
        if value and isinstance(getattr(_options(runtime.rulebook(), section), option), bool):
            value = _value(yes_or_no(value, option))
        rule = HouseRule(section=section, option=option, value=value)
        old = next((each for each in records.all_open(HouseRule) if each.is_like(rule)), None)
        if not (old or value):
            raise Refusal(f"{option} is {was}, and was not set in the game. Give a value after the =.")
        action.save(replace(rule, id=old.id if old else 0, open=bool(value)))
        new = runtime.as_stored()
        if cause := new.set_aside.get(rule.ruling):
            raise Refusal(f"{option} {cause.removeprefix('it ')}")
        in_file = _setting(runtime.from_files(), section, option)
        source = "the settings file" if fold(option) in map(fold, new.settings.get(section, ())) else "the default"
        whose = f"This wins over {source}, {in_file}, until: rules {name}=" if value else f"That is by {source}."
        words = f"The house rule {option} is now {_setting(new, section, option)}, and was {was}. {whose}"
        action.tell(note(Audience(people=(actor.id,)), words))


def _find(name: str, own: str) -> tuple[str, str]:
    """`[ruleset/]option`. Of two rulesets that have it, the actor's own."""
    rulebook, (typed, _, word) = runtime.rulebook(), name.rpartition("/")
    sections = [choose(typed, [GAME, *rulebook.rulesets], "ruleset")] if typed else [*rulebook.rulesets, own, GAME]
    homes = {option: each for each in sections for option in type(_options(rulebook, each)).model_fields}
    option = choose(word, homes, "house rule", hint="'rules' lists them.")
    return homes[option], option


def _options(rulebook: Rulebook, section: str) -> Chart:
    options: Chart = rulebook.game if section == GAME else rulebook.rulesets[section].options
    return options


def _setting(rulebook: Rulebook, section: str, option: str) -> str:
    return _value(getattr(_options(rulebook, section), option))


def _table(rulebook: Rulebook, section: str) -> Table:
    ruled = [each for each in rulebook.written.rulings if each.section == section and each not in rulebook.set_aside]
    notes = {
        each.option: f" Set in the game, over {_setting(runtime.from_files(), section, each.option)}." for each in ruled
    }
    return Table(
        [
            (name, _setting(rulebook, section, name), (field.description or "") + notes.get(name, ""))
            for name, field in type(_options(rulebook, section)).model_fields.items()
        ]
    )


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value)
