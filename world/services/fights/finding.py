"""Which fight is meant, who is meant in it, and reading a typed move."""

import re

from ...mechanics.errors import NotAllowed, Refusal, Unknown
from ...mechanics.fights import powers
from ...mechanics.fights.state import Intent
from ...mechanics.prose import listed
from ...mechanics.words import (
    NAME_LIMIT,
    POSE_LIMIT,
    REASON_LIMIT,
    choose,
    fold,
    free_text,
    quoted,
    straighten,
    suggestion,
)
from ...mechanics.writing import written
from ..kernel import lookup, people, records
from ..kernel.access import Standing
from ..kernel.people import Character
from ..kernel.scene_record import Scene
from .loading import Live
from .record import FightRecord, fight_of


def own_fight(character: Character) -> FightRecord:
    record = fight_of(character.id)
    if record is None:
        raise Refusal(f"{people.name_of(character)} is not in a fight. combat/start <name> begins one.")
    return record


def fight_meant(character: Character, named: str = "") -> FightRecord:
    """That of a named fighter; or the character's own; or the only one in the room, or else in their slow scenes."""
    if named:
        return own_fight(lookup.find(character, named))
    if own := fight_of(character.id):
        return own
    here = records.in_room(FightRecord, character.db_location_id)
    slow = (each for each in records.involving(Scene, character.id) if character.id in each.cast)
    here = here or [fight for each in slow for fight in records.in_room(FightRecord, each.room)]
    if len(here) > 1:
        raise Refusal("Several fights are going on here. Name somebody who is in the one that you mean.")
    if not here:
        raise Refusal("There is no fight here. combat/start <name> begins one.")
    return here[0]


def runs_fight(standing: Standing, live: Live) -> bool:
    """Staff; a lent storyteller who runs all the other fighters; a builder, if all the others are NPCs."""
    others = [live.arena.sheets[id] for id in live.record.fighters if not standing.is_owner(live.arena.sheets[id])]
    return standing.staff or (bool(others) and all(map(standing.runs, others)))


def require_runs_fight(standing: Standing, live: Live, to: str) -> None:
    if not runs_fight(standing, live):
        raise NotAllowed(f"Only staff, or the storyteller of everyone in the fight, can {to}.")


def require_unpaused(standing: Standing, live: Live) -> None:
    if live.record.paused and not runs_fight(standing, live):
        raise Refusal("The storyteller has paused the fight.")


def fighter_named(live: Live, typed: str, me: int, reader: int) -> int:
    if fold(typed) in ("me", "self", "myself"):
        return me
    by_name = live.arena.by_name(reader)
    by_number = {f"#{id}": name for name, id in by_name.items() if not people.MARKS.search(live.arena.fighter(id).name)}
    return by_name[choose(typed, by_name, "fighter", aliases=by_number, hint="They must be in this fight.")]


def move_named(live: Live, word: str) -> str:
    names = {alias: name for name, move in live.rules.moves.items() for alias in (name, *move.aliases)}
    if word.lower() not in names:
        advice = suggestion(word, names) or "combat/moves lists them."
        raise Unknown(f"There is no move called {quoted(word)} in this fight, so nothing was done. {advice}")
    return names[word.lower()]


def read_intent(live: Live, me: int, word: str, text: str, typist: Character | None) -> Intent:
    """`[names][=options][:pose]`. Without `=`, the options begin where the names end."""
    name = move_named(live, word)
    head, _, pose = text.partition(":")
    if len(head) > REASON_LIMIT:
        raise Refusal(f"Keep a move's options under {REASON_LIMIT} characters. A pose goes after a colon.")
    targets: tuple[int, ...] = ()
    head = straighten(head)
    move = live.rules.moves[name]
    if move.options_first:
        options, _, names = head.partition("=")
        names, extra = powers.split_options(names)
        found = (
            fighter_named(live, each, me, typist.id if typist else me) for each in names.split(",") if each.strip()
        )
        targets, head = tuple(dict.fromkeys(found)), options + f" with {extra}" * bool(extra)
    elif move.aim and head:
        try:
            targets, head = _split_targets(live, me, head, typist.id if typist else me)
        except Unknown:
            if fold(head).split()[:1] not in [sample.split()[:1] for sample in move.samples if sample]:
                raise
    return Intent(name, targets, head.strip(" ="), written(pose, "pose", POSE_LIMIT))


def _split_targets(live: Live, me: int, text: str, reader: int) -> tuple[tuple[int, ...], str]:
    names, equals, options = text.partition("=")
    if not names.strip():
        return (), options
    first_error: Refusal | None = None
    for end in [len(names), *reversed([gap.start() for gap in re.finditer(" ", names)])]:
        try:
            found = [fighter_named(live, each, me, reader) for each in names[:end].split(",") if each.strip()]
        except Refusal as error:
            first_error = error if first_error is None or not isinstance(error, Unknown) else first_error
            continue
        if len(set(found)) < len(found):
            raise Refusal(f"Name each fighter once, not {listed(names.split(','))}.")
        return tuple(found), names[end:] + equals + options if names[end:].strip() else options
    raise first_error or Refusal("Name a fighter.")


def ally_named(near: Character, word: str) -> Character | None:
    """A fighter; or None, if the word names a side."""
    try:
        ally = lookup.find(near, word) if word else None
    except Unknown:
        return None
    return ally if ally is not None and fight_of(ally.id) else None


def side_named(live: Live, ally: Character | None, word: str) -> str:
    if ally is not None and ally.id in live.record.fighters:
        return str(live.arena.fighter(ally.id).side)
    word = free_text(word, "name for a side", NAME_LIMIT // 3)
    sides = {fold(side): side for side in live.arena.sides()}
    if fold(word).startswith("new "):
        return word[4:].strip()
    names = [
        name
        for name in (*sides.values(), *(each.name for each in live.arena.fighters))
        if not people.MARKS.search(name)
    ]
    if word and fold(word) not in sides and (advice := suggestion(word, names)):
        raise Unknown(f"There is no side called {quoted(word)}. {advice} To make one, name it 'new {word}'.")
    return str(sides.get(fold(word), word))
