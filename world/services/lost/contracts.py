"""A sheet's Contracts. Buying one is `xp/buy`, and using one is `invoke`."""

from ...mechanics import labelled
from ...mechanics.errors import Refusal
from ...mechanics.lost import contracts, pages
from ...mechanics.lost.ruleset import Lost
from ...mechanics.pages import Page
from ...mechanics.words import choose, split_list
from ..characters import sheets
from ..kernel.access import Right, look_at, rules_of
from ..kernel.action import act
from ..kernel.people import Character


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return pages.contract_page(sheet, rules_of(Lost, sheet))


def change(actor: Character, target: Character, names: str, *, adding: bool) -> None:
    with act(actor, "contract/add" if adding else "contract/remove", names) as action:
        sheet = action.sheet(target, Right.OWN)
        charts = rules_of(Lost, sheet).charts
        if not (sheet.is_draft or action.standing.manages(sheet)):
            raise Refusal("On an approved sheet, a Contract is bought: xp/buy <name>. Only staff can take one away.")
        among = charts.of_kind(contracts.KIND) if adding else contracts.known(sheet, charts)
        edits: dict[str, str] = {}
        for typed in split_list(names) or [""]:
            name, label = labelled.parts(typed, charts)
            key = choose(
                name,
                among,
                "Contract" if adding else f"Contract of {sheet.name}'s",
                hint="info/list contracts has them all.",
            )
            held = [labelled.find(charts, f"{key} ({label})")] if label else [key]
            held += [each for each in sheet.traits if charts.parts_of(each)[0] == key and not (adding or label)]
            edits |= dict.fromkeys(held, str(int(adding)))
        sheets.set_values(actor, target, edits)
