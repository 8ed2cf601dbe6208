"""Who is about, and their profiles."""

from typing import Any

from django.shortcuts import redirect

from ...world.mechanics.errors import Refusal
from ...world.services.company import presence
from ...world.services.kernel import lookup
from ...world.services.kernel.people import Character
from .board_actions import unhinted
from .visiting import Visit, view


@view("GET", "POST")
def page(visit: Visit) -> Any:
    name, error, typed = visit.field("name"), "", {}
    if visit.request.method == "POST":
        typed = {key: visit.whole(key) for key in presence.FIELDS}
        try:
            visit.act(lambda actor: presence.set_fields(actor, typed))
            return redirect("changeling:people")
        except Refusal as refusal:
            error = str(refusal)

    def gather(actor: Character) -> dict[str, Any]:
        found: dict[str, Any] = {"own": presence.profile_of(actor) | typed}
        try:
            found["profile"] = unhinted(presence.finger(actor, lookup.find(actor, name)))
        except Refusal as refusal:
            found["unknown"] = str(refusal)
        return found | {"where": unhinted(presence.where(actor)), "staff": unhinted(presence.show_staff(actor))}

    return visit.show("people", name=name, error=error, **visit.act(gather))
