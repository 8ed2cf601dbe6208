"""Character sheets."""

from typing import Any

from ...world.services.characters import sheets
from ...world.services.kernel import lookup, runtime
from ...world.services.kernel.people import Character
from . import extras
from .rendering import fields
from .visiting import Visit, view


@view()
def index(visit: Visit) -> Any:
    name, page = visit.field("name"), visit.page_number
    found, more = visit.act(lambda actor: sheets.readable(actor, name, page))
    rows = [(fields(sheet), runtime.rules_for(sheet).title) for sheet in found]
    return visit.show("sheets", rows=rows, name=name, paging=visit.paging(page, more))


@view()
def detail(visit: Visit, id: int) -> Any:
    def gather(actor: Character) -> Any:
        target = lookup.numbered(actor, id)
        return sheets.read(actor, target), sheets.show(actor, target), extras.gathered("sheet", actor, target)

    sheet, page, more = visit.read(gather)
    return visit.show("sheet", sheet=fields(sheet), page=page, **more)
