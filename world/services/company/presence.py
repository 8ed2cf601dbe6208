"""Who is here, where they are, and what they say of themselves."""

import time
from collections.abc import Mapping
from typing import Any

from django.db.models import Q
from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.pages import Facts, Page, Table, Text, Title, hint, words_of
from ...mechanics.prose import MINUTE, duration, titled
from ...mechanics.words import choose, one_line
from ...mechanics.writing import plain, written
from ..characters import sheets
from ..kernel import guises, lookup, people, runtime
from ..kernel.access import Standing
from ..kernel.people import Character, Room
from ..kernel.ranks import is_on_staff, is_staff
from ..kernel.scene_record import scene_in
from ..scenes import slow_scenes
from . import zones

PAGE_SIZE = 30
FIELDS = ("pronouns", "hours", "hooks", "limits", "about", "role")
FIELD_LIMIT = 1000
_HIDDEN, _PROFILE, _OFF_DUTY, LAST_SEEN = (
    f"changeling_{key}" for key in ("hidden", "profile", "off_duty", "last_seen")
)


def where(actor: Character, page: int = 1) -> Page:
    """Whoever is hidden, by choice or by a power, is listed with no place."""
    online = [each for each in people.online() if lookup.can_see(actor, each)]
    unnoticed, staff = sheets.unnoticed(actor, online), is_staff(actor)
    rooms: dict[Any, list[str]] = {}
    for each in sorted(online, key=lambda each: each.id):
        is_hidden = each.attributes.get(_HIDDEN) or each.id in unnoticed
        room = each.location if staff or not (is_hidden or _is_private(actor, each.location)) else None
        rooms.setdefault(room, []).append(people.name_of(each) + " (hidden)" * bool(is_hidden and staff))
    ranked = sorted(rooms.items(), key=lambda pair: (pair[0] is None, -len(pair[1])))[(page - 1) * PAGE_SIZE :]
    if not ranked:
        return [Text("Nobody is in the game." if page == 1 else f"There is no page {page}.")]
    rows = [(_place(room), ", ".join(names)) for room, names in ranked[:PAGE_SIZE]]
    more = f" where {page + 1} has more." * (len(ranked) > PAGE_SIZE)
    advice = hint(
        f"meet <name> asks them over. page <name>=<text> talks. where/hide keeps your place to yourself.{more}"
    )
    return [Title("Where everyone is", f"{len(online)} in the game"), Table(rows, ("Place", "Who")), advice]


def set_hidden(actor: Character, *, hidden: bool) -> Page:
    actor.attributes.add(_HIDDEN, hidden)
    return [
        Text(
            "Only staff can now see where you are. where/show ends that." if hidden else "Anyone can see where you are."
        )
    ]


def finger(actor: Character, target: Character) -> Page:
    name = people.name_of(target)
    if people.is_npc(target):
        raise Refusal(f"{name} is an NPC, and has no player. 'look' shows them.")
    if people.can_go_masked(target) and guises.seen_name(target, actor) != people.true_name(target) and target != actor:
        raise NotAllowed(f"You do not know who {name} is, and a profile would tell you.")
    seen, profile = target.attributes.get(LAST_SEEN), target.attributes.get(_PROFILE) or {}
    facts = [_state(target) or (f"Last seen {zones.day(actor, seen)}" if seen else "Not in the game")]
    facts += [f"Their time: {zones.moment(target, runtime.now())}"] * bool(zones.chosen(target))
    page: Page = [Title(name, "staff" * is_on_staff(target)), Facts(facts)]
    page += [words_of(f"{titled(key)}: {profile[key]}") for key in FIELDS if profile.get(key)]
    own = f"finger/set <field>=<text> writes one of: {', '.join(FIELDS)}."
    return [*page, hint(own if target == actor else f"page {name}=<text>, or mail {name}=<subject>/<text>")]


def profile_of(actor: Character) -> dict[str, str]:
    return dict.fromkeys(FIELDS, "") | dict(actor.attributes.get(_PROFILE) or {})


def set_fields(actor: Character, texts: Mapping[str, str]) -> None:
    """All of them, or none."""
    checked = {key: written(text, key, FIELD_LIMIT) for key, text in texts.items() if key in FIELDS}
    actor.attributes.add(_PROFILE, profile_of(actor) | checked)


def set_field(actor: Character, word: str, text: str) -> Page:
    set_fields(actor, {(key := choose(word, FIELDS, "part of a profile")): text})
    return [Text(f"Your profile's {key} is {'written' if text else 'cleared'}. 'finger' shows it.", "good")]


def show_staff(actor: Character) -> Page:
    ranks = Q(db_tags__db_tagtype="permission", db_tags__db_key__iregex="^(admin|developer|storyteller)s?$")
    accounts = AccountDB.objects.filter(ranks | Q(is_superuser=True)).distinct()[:100]
    named = [
        *(each for account in accounts for each in account.characters.all()),
        *ObjectDB.objects.filter(ranks)[:100],
    ]
    staff = [each for each in dict.fromkeys(filter(people.is_character, named)) if is_on_staff(each)]
    rows = [
        (
            people.true_name(each),
            "off duty" if each.attributes.get(_OFF_DUTY) else (_state(each) or "away").lower(),
            one_line(plain((each.attributes.get(_PROFILE) or {}).get("role", "")))[:60],
        )
        for each in sorted(staff, key=people.true_name)
        if lookup.can_see(actor, each) and not people.is_npc(each)
    ]
    return [
        Title("Staff"),
        Table(rows) if rows else Text("This game has named none."),
        hint("page or mail one of them."),
    ]


def set_duty(actor: Character, *, on: bool) -> Page:
    Standing(actor).require_staff("go on or off duty")
    actor.attributes.add(_OFF_DUTY, not on)
    return [Text(f"'staff' lists you as {'on' if on else 'off'} duty.")]


def note_leaving(character: Character) -> None:
    character.attributes.add(LAST_SEEN, runtime.now())


def _state(character: Character) -> str:
    typed = [session.cmd_last_visible for session in character.sessions.all()]
    if not typed:
        return ""
    idle = time.time() - max(typed)
    return "In the game" + f", idle {duration(idle)}" * (idle >= 5 * MINUTE)


def _is_private(reader: Character, room: Room) -> bool:
    return room is None or slow_scenes.is_set_apart(room) or not room.access(reader, "view", default=True)


def _place(room: Room) -> str:
    if room is None:
        return "Elsewhere"
    scene = scene_in(room.id)
    return one_line(room.key)[:30] + (f" (scene {scene.number})" if scene else "")
