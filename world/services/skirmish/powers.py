"""Listing Skirmish powers."""

from ...mechanics.pages import Page
from ...mechanics.skirmish import pages
from ...mechanics.skirmish.ruleset import Skirmish
from ...mechanics.words import choose
from ..kernel import runtime
from ..kernel.access import look_at, rules_of
from ..kernel.people import Character


def show(actor: Character, target: Character) -> Page:
    sheet = look_at(actor, target)
    return pages.powers_page(sheet, rules_of(Skirmish, sheet))


def catalogue(species: str = "") -> Page:
    rules = runtime.ruleset(Skirmish.key)
    return pages.catalogue(rules, species and choose(species, rules.charts.species, "species"))
