"""The client's panel of powers: one's own, a target, the odds, and the command that the button types."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from ...world.mechanics.errors import Refusal
from ...world.mechanics.pages import Page, Text
from ...world.mechanics.powers import describing, planning
from ...world.mechanics.sheet import Sheet
from ...world.mechanics.words import one_line
from ...world.services.kernel import lookup, people, runtime
from ...world.services.kernel.people import Character
from ...world.services.powers import invoking
from .wording import for_controls


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    choices: Mapping[str, str] = field(default_factory=dict)
    """With none, it is text; with only `yes`, a tick."""


@dataclass
class PowerPanel:
    verb: str
    powers: Mapping[str, str]
    power: str = ""
    about: str = ""
    settings: list[Setting] = field(default_factory=list)
    odds: Page = field(default_factory=list)
    command: str = ""
    gone: str = ""
    """A chosen target who is no longer here. Nobody else takes their place."""

    def choose(self, chosen: Mapping[str, str], setting: Setting) -> str:
        """Add a control, and give what it holds: at first, its first choice."""
        self.settings.append(setting)
        given = one_line(chosen.get(setting.name, ""))
        if not setting.choices:
            # It must not read as another setting of the command.
            return given.replace("=", " ")
        if given and given not in setting.choices and setting.name == "target":
            self.gone = given
            self.settings[-1] = replace(setting, choices={given: f"{given} (gone)", **setting.choices})
        if given in self.settings[-1].choices:
            return given
        return "" if list(setting.choices) == ["yes"] else next(iter(setting.choices))

    def try_out(self, preview: Callable[[], Page], command: str) -> None:
        try:
            if self.gone:
                raise Refusal(f"{self.gone} is no longer here. Choose another target.")
            self.odds, self.command = preview(), command
        except Refusal as refusal:
            self.odds = [Text(for_controls(str(refusal)), "prompt")]


def targets(actor: Character, *, others_first: bool) -> Setting:
    near = [each for each in lookup.in_sight(actor) if each != actor and people.is_character(each)]
    others = {name: name for name in lookup.labelled(actor, near)}
    return Setting("target", "Target", {**others, "me": "Yourself"} if others_first else {"me": "Yourself", **others})


def of(actor: Character, sheet: Sheet, chosen: Mapping[str, str]) -> PowerPanel | None:
    rules = runtime.rules_for(sheet)
    known = {key: rules.charts.powers[key] for key in planning.usable(sheet, rules)}
    panel = PowerPanel("Invoke", {key: f"{each.title(key)}{_price(each.cost)}" for key, each in known.items()})
    if (key := chosen.get("power", "")) not in known:
        return panel if known else None
    power, panel.power = known[key], key
    panel.about = f"{power.note} ({describing.terms(power, rules)})".strip()
    words = [panel.choose(chosen, Setting("mode", "How", {each: each for each in power.modes}))] if power.modes else []
    aim = power.as_chosen(words).aim
    target = panel.choose(chosen, targets(actor, others_first=aim in ("enemy", "other"))) if aim != "self" else "me"
    ticks = {
        name: f"{name.capitalize()}. {each.note}".rstrip(". ") for name, each in power.options.items() if each.most == 1
    }
    ticks |= {"loophole": f"Claim its loophole: {power.loophole}"} if power.loophole else {}
    ticks |= {"willpower": "Spend Willpower on the roll"} if power.roll and "willpower" in rules.resources else {}
    words += [
        name for name, label in ticks.items() if panel.choose(chosen, Setting(f"with {name}", label, {"yes": ""}))
    ]
    if counted := [name for name in power.choices if name not in (*power.modes, *ticks)]:
        words.append(panel.choose(chosen, Setting("more", f"Any of {', '.join(counted)}, each with a number")))
    options = ", ".join(filter(None, words)).replace(":", " ")
    line = key + f"={target}" * (target != "me") + f" with {options}" * bool(options)

    def preview() -> Page:
        aimed = [lookup.find(actor, target)] * (target != "me")
        return invoking.preview(actor, actor, invoking.Order(power=key, targets=aimed, options=options))

    panel.try_out(preview, f"invoke {line}")
    return panel


def _price(cost: Mapping[str, int | str]) -> str:
    return f" ({', '.join(f'{amount} {resource.title()}' for resource, amount in cost.items())})" if cost else ""
