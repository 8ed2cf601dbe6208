"""Who can learn which Contract, at what price, and with which seemings' benefits."""

from collections.abc import Iterator

from ..creation import Spending
from ..effects.in_force import in_force
from ..prose import counted, listed, titled
from ..sheet import label_of
from ..words import fold
from .charts import GOBLIN, LostCharts, LostPower
from .sheet import LostSheet

KIND = "contract"
ROYAL = "royal"
_MANTLE_NEEDED = (1, 3)
_GOODWILL_NEEDED = (2, 5)
_GOODWILL_FOR_ONE = (0, 4)
"""By each of these, for a common Contract and for a royal one."""


def is_contract(charts: LostCharts, key: str) -> bool:
    return key in charts.powers and charts.powers[key].kind == KIND


def known(sheet: LostSheet, charts: LostCharts) -> list[str]:
    return sorted(key for key in sheet.traits if is_contract(charts, key))


def court_of(charts: LostCharts, power: LostPower) -> str:
    return next((tag for tag in power.tags if tag in charts.mantles), "")


def favoured(sheet: LostSheet, charts: LostCharts) -> list[str]:
    seeming = charts.seemings.get(label_of(sheet, charts, "seeming"))
    return list(filter(None, (seeming.regalia if seeming else "", label_of(sheet, charts, "regalia"))))


def _is_favoured(sheet: LostSheet, charts: LostCharts, key: str) -> bool:
    return not set(charts.powers[key].tags).isdisjoint(favoured(sheet, charts))


def _is_exiled(sheet: LostSheet, charts: LostCharts) -> bool:
    return any("exiled" in getattr(charts.conditions.get(each.key), "tags", ()) for each in sheet.conditions)


def benefits(sheet: LostSheet, charts: LostCharts, key: str) -> list[str]:
    bought = {fold(held) for held in sheet.traits if held.startswith(f"{key} (")}
    states = in_force(sheet, charts).states
    return [each for each in charts.powers[key].benefits if each in states or f"{key} ({each})" in bought]


def values(sheet: LostSheet, charts: LostCharts, key: str) -> dict[str, int]:
    power = charts.powers[key]
    had = benefits(sheet, charts, key) if power.benefits else ()
    found = {seeming: int(seeming in had) for seeming in power.benefits}
    if (court := court_of(charts, power)) and court != sheet.labels.get("court"):
        found["mantle"] = charts.mantle_in(sheet, court)
    return found


def price(sheet: LostSheet, charts: LostCharts, held: str) -> int:
    key, seeming = charts.parts_of(held)
    power, prices = charts.powers[key], charts.fae.prices
    if seeming:
        return prices.benefit
    if GOBLIN in power.tags or court_of(charts, power):
        pair = prices.goblin if GOBLIN in power.tags else prices.court
    else:
        pair = prices.favoured if _is_favoured(sheet, charts, key) and not _is_exiled(sheet, charts) else prices.regalia
    return pair[ROYAL in power.tags]


def price_in_words(charts: LostCharts, key: str) -> str:
    power, prices = charts.powers[key], charts.fae.prices
    rank = ROYAL in power.tags
    if court := court_of(charts, power):
        needs = f"{titled(court)} Mantle {_MANTLE_NEEDED[rank]} or Court Goodwill {_GOODWILL_NEEDED[rank]}"
        first = f"with Goodwill {_GOODWILL_FOR_ONE[rank]}" if rank else "with neither"
        return f"{prices.court[rank]} XP. It needs {needs}; one of a court's can be learned {first}"
    if GOBLIN in power.tags:
        return f"{prices.goblin[rank]} XP"
    benefit = f", and {prices.benefit} for another seeming's benefit" * bool(power.benefits)
    return f"{prices.favoured[rank]} XP if favoured, or else {prices.regalia[rank]}{benefit}"


def unmet(sheet: LostSheet, charts: LostCharts, held: str) -> list[str]:
    """For a Contract, or a benefit of one, that is on the sheet."""
    key, seeming = charts.parts_of(held)
    power = charts.powers[key]
    if seeming:
        needs = {
            power.title(key): not sheet[key],
            "another seeming than its own": fold(seeming) == sheet.labels.get("seeming"),
        }
        return [need for need, is_unmet in needs.items() if is_unmet]
    if not (court := court_of(charts, power)):
        return []
    if _is_exiled(sheet, charts) and key not in sheet.earned:
        return ["a place outside the Hedge"]
    rank, goodwill = ROYAL in power.tags, charts.goodwill_in(sheet, court)
    mantle = sheet["mantle"] * (sheet.labels.get("court") == court)
    alike = [
        each
        for each in map(charts.powers.__getitem__, known(sheet, charts))
        if court in each.tags and (ROYAL in each.tags) == rank
    ]
    is_the_one = len(alike) == 1 and goodwill >= _GOODWILL_FOR_ONE[rank]
    if mantle >= _MANTLE_NEEDED[rank] or goodwill >= _GOODWILL_NEEDED[rank] or is_the_one:
        return []
    return [
        f"{titled(court)} Mantle {_MANTLE_NEEDED[rank]} or Court Goodwill ({titled(court)}) {_GOODWILL_NEEDED[rank]}"
    ]


def _picked(sheet: LostSheet, charts: LostCharts) -> tuple[list[str], list[str]]:
    """At creation: the common ones, and the royal."""
    keys = [key for key in known(sheet, charts) if not sheet.earned.get(key)]
    royal = [key for key in keys if ROYAL in charts.powers[key].tags]
    return [key for key in keys if key not in royal], royal


def spending(sheet: LostSheet, charts: LostCharts) -> list[Spending]:
    (common, royal), picks = _picked(sheet, charts), charts.fae.picks
    return [
        Spending("Common Contracts", len(common), picks.common),
        Spending("Royal Contracts", len(royal), picks.royal),
    ]


def faults_at_creation(sheet: LostSheet, charts: LostCharts) -> Iterator[str]:
    (common, royal), regalia = _picked(sheet, charts), favoured(sheet, charts)
    own = listed(map(titled, dict.fromkeys(regalia)), "or") or "a favoured Regalia"
    for line in spending(sheet, charts):
        if line.spent < line.allowed:
            yield f"{line.name}: choose {line.allowed - line.spent} more, with contract/add."
        elif line.spent > line.allowed:
            yield f"{line.name}: take back {line.spent - line.allowed}, with contract/remove."
    if len(regalia) > len(set(regalia)):
        yield f"Regalia: {own} is favoured already, by the seeming. Choose another."
    if sum(_is_favoured(sheet, charts, key) for key in common) < (wanted := charts.fae.picks.favoured):
        yield f"Favoured Contracts: {counted(wanted, 'common one')} at least must be of {own}."
    for key in royal:
        if not (_is_favoured(sheet, charts, key) or sheet.labels.get("court") in charts.powers[key].tags):
            yield f"{charts.name_of(key)}: a first royal Contract must be of {own}, or of your own court."
    for held in sheet.traits:
        key, seeming = charts.parts_of(held)
        if seeming and is_contract(charts, key) and not sheet.earned.get(held):
            yield f"{charts.name_of(held)}: another seeming's benefit is bought in play. Set it to 0."
