"""Finding the character that somebody has named, among those whom they can see and by the names that they know."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable

from evennia.objects.models import ObjectDB

from ...mechanics.errors import Refusal, Unknown
from ...mechanics.prose import listed
from ...mechanics.words import NAME_LIMIT, fold, one_line, quoted, straighten, unquote
from . import people, records
from .guises import seen_name
from .people import Character
from .ranks import is_staff

GROUP_LIMIT = 50
EVERYONE = ("here", "all", "everyone")


def can_see(actor: Character, other: Character) -> bool:
    return other == actor or people.shows_to(actor, other) or is_staff(actor)


def in_sight(actor: Character) -> list[Character]:
    return [other for other in people.present(actor.location) if can_see(actor, other)]


def is_fair_game(actor: Character | None, other: Character) -> bool:
    """Whether it falls to the rules unasked: a player's, and not shut out by a lock."""
    return people.is_played(other) and not is_staff(other) and not people.is_locked_out(actor, other)


def labelled(reader: Character, characters: Iterable[Character]) -> dict[str, Character]:
    """By names that tell them apart. A number in the database would follow a masked one from guise to guise."""
    named = [(seen_name(each, reader), each) for each in sorted(characters, key=lambda each: each.id)]
    counts, seen, labels = Counter(fold(name) for name, _ in named), Counter[str](), {}
    for name, each in named:
        seen[fold(name)] += 1
        ending = f"-{seen[fold(name)]}" if _is_anonymous(reader, each) else f" #{each.id}"
        labels[name + ending * (counts[fold(name)] > 1)] = each
    return labels


def numbered(actor: Character, id: int) -> Character:
    found = people.by_id(id) if 0 < id < people.ID_LIMIT else None
    if not people.is_character(found) or not can_see(actor, found) or not _may_number(actor, found):
        raise Unknown(f"There is no character #{id}.")
    return found


def find(actor: Character, typed: str) -> Character:
    """Oneself by default; then a name here or anywhere; then the start of a name here."""
    word = fold(typed).removeprefix("/")
    if word in ("", "me", "self", "myself"):
        return actor
    if dbref := re.fullmatch(r"#([0-9]{1,12})", word):
        return numbered(actor, int(dbref[1]))
    nearby = labelled(actor, in_sight(actor))
    names = {each: _names(actor, each) for each in nearby.values()}
    matches = (
        [each for label, each in nearby.items() if word in (fold(label), *names[each])]
        or _named_anywhere(actor, typed)
        or [each for each in names if not _is_anonymous(actor, each) and word in map(fold, each.aliases.all())]
        or [each for label, each in nearby.items() if any(f" {word}" in f" {n}" for n in (fold(label), *names[each]))]
    )
    if len(matches) > 1:
        labels = {each: label for label, each in (labelled(actor, matches) | nearby).items()}
        choices = [
            labels[each] if _is_anonymous(actor, each) else f"{seen_name(each, actor)} (#{each.id})"
            for each in matches[:8]
        ]
        raise Refusal(f"{quoted(typed)} could be {listed(choices, 'or')}. Type more of the name, or with its number.")
    if not matches and "," in typed:
        raise Unknown(f"There is no character called {quoted(typed)}. This command takes one name at a time.")
    if not matches:
        # People type one word of a long description.
        by_part = {part: label for label in nearby for part in (*fold(label).split(), fold(label))}
        near = difflib.get_close_matches(word[:NAME_LIMIT], by_part, n=1, cutoff=0.65)
        advice = f"Did you mean {by_part[near[0]]}?" if near else "Someone who is elsewhere needs their full name."
        raise Unknown(f"There is no character called {quoted(typed)}. {advice}")
    return matches[0]


def find_group(actor: Character, typed: str, *, to_tell: bool = False) -> list[Character]:
    """Names with commas between them. `here` is every other player in the room; and staff, if they are only told."""
    names = [name for name in straighten(typed).split(",") if name.strip()]
    if not names:
        raise Refusal("Name somebody: one name, several with commas between them, or 'here'.")
    if len(names) > GROUP_LIMIT:
        raise Refusal(f"Name at most {GROUP_LIMIT} characters at once.")
    here = _listeners_by if to_tell else players_by
    group = [
        each for name in names for each in (here(actor) if fold(name) in EVERYONE else _one_or_a_group(actor, name))
    ]
    if not group:
        raise Refusal("No other player is here. Name the characters instead.")
    if len(group := list(dict.fromkeys(group))) > GROUP_LIMIT and not is_staff(actor):
        raise Refusal(f"That is more than {GROUP_LIMIT} characters, which is the limit. Name fewer.")
    return group


def members_of(actor: Character, group: records.Record) -> list[Character]:
    """An outsider is not told who is under a mask."""
    found = [each for each in map(people.by_id, group.group()) if people.is_character(each)]
    if actor.id in group.group() or is_staff(actor):
        return found
    return [each for each in found if can_see(actor, each) and fold(seen_name(each, actor)) == fold(each.key)]


def _one_or_a_group(actor: Character, name: str) -> list[Character]:
    """A character's whole name comes first; then a group's, or part of a character's, but never a guess."""
    found: Character | Refusal
    try:
        if fold(seen_name(found := find(actor, name), actor)) == fold(name) or found == actor:
            return [found]
    except Refusal as refusal:
        found = refusal
    if (group := records.group_called(fold(name))) and not isinstance(found, Refusal):
        raise Refusal(
            f"That could be {people.name_of(found)} or {group.title}. Give the whole name, or '{group.title}'."
        )
    with_its_kind = records.group_called(fold(name).removeprefix("the ").partition(" ")[2])
    if group := group or (with_its_kind if with_its_kind and fold(with_its_kind.title).endswith(fold(name)) else None):
        if not (members := members_of(actor, group)):
            raise Refusal(f"Nobody that you know of is in {group.title}.")
        return members
    if isinstance(found, Refusal):
        raise found
    return [found]


def players_by(actor: Character) -> list[Character]:
    """Not the hidden, even for staff, since the room would hear them named."""
    others = (other for other in people.present(actor.location) if other != actor)
    return [other for other in others if is_fair_game(actor, other) and people.shows_to(actor.location, other)]


def _listeners_by(actor: Character) -> list[Character]:
    others = (other for other in people.present(actor.location) if other != actor and people.shows_to(actor, other))
    return [other for other in others if people.is_played(other)]


def _is_anonymous(reader: Character, other: Character) -> bool:
    return people.can_go_masked(other) and other != reader and not is_staff(reader)


def _may_number(actor: Character, other: Character) -> bool:
    from .scene_record import scene_in

    if not _is_anonymous(actor, other):
        return True
    scene = scene_in(actor.db_location_id)
    return scene is not None and scene.storyteller == actor.id and scene.covers(other.id)


def _names(actor: Character, other: Character) -> set[str]:
    """What the actor calls them, and what anyone can see."""
    return {fold(seen_name(other, reader)) for reader in (actor, None)}


def _named_anywhere(actor: Character, typed: str) -> list[Character]:
    name = unquote(one_line(typed))[: NAME_LIMIT * 4]
    found = filter(people.is_character, ObjectDB.objects.filter(db_key__iexact=name)[:GROUP_LIMIT])
    found = filter(lambda each: each.db_location_id or not people.is_npc(each), found)
    return [each for each in found if can_see(actor, each) and fold(seen_name(each, actor)) == fold(each.key)]
