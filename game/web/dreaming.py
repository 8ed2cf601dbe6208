"""What the Dreaming adds to the pages: cantrips, on the panel of powers."""

from collections.abc import Mapping
from typing import Any

from ...world.mechanics.dreaming.charts import PRIMARY_REALMS
from ...world.mechanics.prose import titled
from ...world.mechanics.sheet import Sheet
from ...world.services.dreaming import cantrips
from ...world.services.kernel import runtime
from ...world.services.kernel.people import Character
from .power_panel import PowerPanel, Setting, targets


def for_powers(actor: Character, sheet: Sheet, chosen: Mapping[str, str], others: PowerPanel | None) -> dict[str, Any]:
    charts = runtime.rules_for(sheet).charts
    known = {key: each for key, each in getattr(charts, "cantrips", {}).items() if sheet[each.art] >= each.level}
    if not known:
        return {}
    names = {key: f"{titled(key)} ({charts.name_of(each.art)} {each.level})" for key, each in known.items()}
    names |= others.powers if others else {}
    if (key := chosen.get("power", "")) not in known:
        return {"powers": PowerPanel(**{**vars(others or PowerPanel("Cast", {})), "powers": names})}
    panel = PowerPanel("Cast", names, key, known[key].note)
    realms = {each: f"{titled(each)} {sheet[each]}" for each in PRIMARY_REALMS if sheet[each]}
    fields = {
        "cantrip": key,
        "realms": panel.choose(chosen, Setting("realms", "Realm", realms)),
        "target": panel.choose(chosen, targets(actor, others_first=known[key].is_hostile)),
    }
    if thing := panel.choose(chosen, Setting("thing", "Or a thing, in words")):
        fields |= {"target": "", "thing": thing}
    if known[key].choices:
        fields["options"] = panel.choose(chosen, Setting("options", f"Any of {', '.join(known[key].choices)}"))
    level = panel.choose(chosen, Setting("level", "Bunk's level", {str(each): str(each) for each in range(1, 6)}))
    if bunk := panel.choose(chosen, Setting("bunk", "Bunk: what you do")):
        fields["bunk"] = f"{level}:{bunk}"
    given = {name: value for name, value in fields.items() if value}
    line = " ".join(f"{name}={value}" for name, value in given.items())
    panel.try_out(lambda: cantrips.odds(actor, actor, given), f"cast {line.removeprefix('cantrip=')}")
    return {"powers": panel}


def for_api(sheet: Sheet) -> dict[str, Any]:
    known = getattr(runtime.rules_for(sheet).charts, "cantrips", {})
    return {"powers": [key for key, each in known.items() if sheet[each.art] >= each.level]}
