"""Poses, emits and remarks, each with its author's name on it."""

from typing import Any, Literal

from ...display.speech import markup
from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.prose import MINUTE
from ...mechanics.writing import plain, require_fit
from ..kernel import delivery, people, recorders, runtime
from ..kernel.people import Character, Room
from ..kernel.ranks import is_builder
from ..kernel.scene_record import Scene

Form = Literal["pose", "semipose", "say", "emit", "ooc"]
PREFIXES: dict[str, Form] = {":": "pose", ";": "semipose", '"': "say"}
A_MINUTE = 20
"""Lines that one person may send into a scene from outside it."""
_TYPES = {"semipose": "pose", "emit": "pose"}
_NAME = "\ue003"


def form_of(text: str, default: Form) -> tuple[Form, str]:
    """As a MUSH reads the first sign of a text."""
    form = PREFIXES.get(text[:1])
    return (form, text[1:]) if form and (form, default) != ("say", "emit") else (default, text)


def speak(speaker: Character, room: Room, form: Form, text: str, *, author: Character | None = None) -> None:
    """`author` is who wrote it, if that is not the speaker. An emit bears their name, as does a player's NPC."""
    author = author or speaker.ndb.changeling_puppeteer or speaker
    tell(room.contents, author if form == "emit" else speaker, form, text, author)


def tell(listeners: list[Any], speaker: Character, form: Form, text: str, author: Character) -> None:
    text = people.MARKS.sub("", text)
    require_fit(text, "pose")
    if not plain(text).strip():
        raise Refusal("There are no words in that. Give some, as in :waves.")
    line, details = _line(form, text), {"type": _TYPES.get(form, form)}
    signed = author if author != speaker and not is_builder(author) else None
    # Not msg_contents, which would run $functions and choke on braces.
    for listener in sorted(listeners, key=recorders.is_recorder):
        signature = f"|C[{signed.get_display_name(listener)}]|n " if signed else ""
        heard = delivery.inert(signature + line.replace(_NAME, speaker.get_display_name(listener)))
        listener.msg(text=(heard, details), from_obj=author if recorders.is_recorder(listener) else speaker)


def _line(form: Form, text: str) -> str:
    screen = delivery.screen_of(None)
    if form == "emit":
        # An indent is kept by putting the name on a line of its own.
        gap = "\n" if plain(text).startswith(" ") else " "
        return f"|C[{_NAME}]|n{gap}{markup(text, screen)}"
    if form == "ooc":
        return "|C<OOC>|n " + markup(_told(*form_of(text.strip(), "say")), screen, quoted=True)
    return markup(_told(form, text), screen, quoted=form == "say")


def _told(form: Form, text: str) -> str:
    text = text.strip()
    if form == "say":
        return f'{_NAME} says, "{text}"'
    return _NAME + " " * (form == "pose" and not text.startswith(("'", ",", ":"))) + text


def room_for(actor: Character, scene: Scene) -> Room:
    """Where their part in that scene is played, wherever they are."""
    room = people.by_id(scene.room)
    if not scene.open or room is None:
        raise Refusal(f"{scene.title[0].upper()}{scene.title[1:]} is over. scene/log {scene.number} reads it back.")
    if actor.location != room and actor.id not in scene.cast:
        cure = f"scene/join {scene.number} first" if scene.slow else f"Go to {scene.place}, or ask for scene/slow"
        raise NotAllowed(f"You are not in {scene.title}. {cure}.")
    return room


def speak_in(actor: Character, scene: Scene, form: Form, text: str) -> None:
    room = room_for(actor, scene)
    now = runtime.now()
    lately = [each for each in actor.ndb.changeling_sent or () if each[0] > now - MINUTE]
    if lately and lately[-1][1:] == (scene.id, form, text):
        raise Refusal("That is the same as your last line, so it was not sent twice.")
    if len(lately) >= A_MINUTE:
        raise Refusal(f"That is more than {A_MINUTE} lines in a minute, so it was not sent. Wait a little.")
    speak(actor, room, form, text)
    actor.ndb.changeling_sent = [*lately, (now, scene.id, form, text)]
