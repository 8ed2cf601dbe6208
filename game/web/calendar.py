"""The calendar's page, and its feed."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from ...world.mechanics.errors import NotAllowed, Refusal
from ...world.services.accounts import credentials
from ...world.services.company import events, zones
from .game_thread import in_game
from .visiting import PAGE_LIMIT, Visit, view


@view("GET", "POST")
def page(visit: Visit) -> Any:
    error, page = "", int(visit.number("page", PAGE_LIMIT) or 1)
    if visit.request.method == "POST":
        zone, join, leave = visit.field("zone"), visit.number("join"), visit.number("leave")
        try:
            if number := join or leave:
                visit.act(lambda actor: events.sign(actor, number, going=bool(join)))
            else:
                visit.act(lambda actor: zones.set_zone(actor, zone))
            return redirect(visit.request.get_full_path())
        except Refusal as refusal:
            error = str(refusal)
    (found, more), zone = visit.act(lambda actor: (events.listings(actor, page), str(zones.zone_of(actor))))
    key = credentials.feed_key(visit.request.user.id)
    feed = visit.request.build_absolute_uri(f"{reverse('changeling:calendar')}?key={key}")
    return visit.show("events", listings=found, paging=visit.paging(page, more), zone=zone, feed=feed, error=error)


@view(public=True)
def feed(visit: Visit) -> Any:
    if visit.account is None and not credentials.is_feed_key(visit.field("key")):
        raise NotAllowed("That address has no valid key. The Events page shows yours.")
    origin = visit.request.get_host()
    return HttpResponse(
        in_game(lambda: events.calendar(settings.SERVERNAME, origin)), content_type="text/calendar; charset=utf-8"
    )
