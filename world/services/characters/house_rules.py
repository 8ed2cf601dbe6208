"""The `rules` page: the house rules in force."""

from ...mechanics.pages import Heading, Page, Table, Title, hint
from ...mechanics.schema import Chart
from ...mechanics.words import choose
from ..kernel import runtime, sheet_store
from ..kernel.people import Character


def show(actor: Character, ruleset: str = "") -> Page:
    rulebook = runtime.rulebook()
    key = choose(ruleset, rulebook.rulesets, "ruleset") if ruleset else sheet_store.read(actor).ruleset
    rules = runtime.ruleset(key)
    return [
        Title("House rules"),
        Heading("The whole game"),
        options_table(rulebook.game),
        Heading(rules.title),
        options_table(rules.options),
        hint("The owner sets these, in CHANGELING_RULES."),
    ]


def options_table(options: Chart) -> Table:
    return Table(
        [
            (name, _value(getattr(options, name)), field.description or "")
            for name, field in type(options).model_fields.items()
        ]
    )


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        return ", ".join(value) or "none"
    return f"{value:g}" if isinstance(value, float) else str(value)
