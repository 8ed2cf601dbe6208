"""What a visitor can do on a scene's page."""

from dataclasses import dataclass

from ...commands.base import LINE_LIMIT
from ...commands.combat import first_word
from ...commands.dice import plain_request
from ...world.mechanics.errors import Unknown
from ...world.mechanics.pages import Page
from ...world.mechanics.words import one_line
from ...world.mechanics.writing import require_fit
from ...world.services.fights import pages, turns
from ...world.services.fights.record import fight_of
from ...world.services.kernel import people
from ...world.services.kernel.people import Character
from ...world.services.kernel.scene_record import Scene
from ...world.services.rolls import rolls
from ...world.services.scenes import pose_order, sharing, slow_scenes, speaking


@dataclass(frozen=True)
class Part:
    id: int
    name: str
    plays: bool
    invited: bool
    order: list[str]
    fight: Page
    """If they are in one there."""
    may_share: bool
    has_shared: bool
    outlook: str


def of(actor: Character, scene: Scene) -> Part:
    plays = scene.open and (actor.id in scene.cast or actor.db_location_id == scene.room)
    fight = fight_of(actor.id) if plays else None
    order = [each for each, _ in pose_order.waiting(scene) if people.shows_to(actor, each)] if plays else []
    return Part(
        id=actor.id,
        name=people.name_of(actor),
        plays=plays,
        invited=scene.open and actor.id in scene.invited,
        order=list(map(people.name_of, order)),
        fight=pages.show(actor) if fight and fight.room == scene.room else [],
        may_share=not scene.open and sharing.is_open_to(actor, scene),
        has_shared=actor.id in scene.agreed,
        outlook="" if scene.published or not scene.agreed else sharing.outlook(scene),
    )


def press(actor: Character, scene: Scene, button: str, typed: dict[str, str]) -> None:
    line = one_line(typed["move" if button == "move" else "pool"])
    require_fit(line, "line", LINE_LIMIT)
    if button in ("pose", "ooc"):
        text = typed["text"]
        speaking.speak_in(actor, scene, *(speaking.form_of(text, "emit") if button == "pose" else ("ooc", text)))
    elif button == "roll":
        rolls.roll(actor, actor, plain_request(line), room=speaking.room_for(actor, scene))
    elif button == "move":
        turns.move(actor, actor, *first_word(line))
    elif button == "join" and scene.open and actor.id in scene.invited:
        slow_scenes.join(actor, scene)
    elif button in ("share", "unshare"):
        (sharing.share if button == "share" else sharing.unshare)(actor, scene.number)
    else:
        raise Unknown("That button does nothing now. Load the page again.")
