"""A scene, and whom its storyteller's word covers."""

from dataclasses import dataclass

from ...models import SceneLine
from . import people, recorders, records
from .records import Record


@dataclass(frozen=True, kw_only=True)
class Scene(Record):
    kind = "scene"
    one_per_room = True
    holds_sheet = False

    name: str
    place: str
    storyteller: int
    storyteller_name: str
    lent: bool = False
    members: tuple[int, ...] = ()
    """Those who have put themselves under a lent storyteller."""
    started_at: float
    shared: bool = False
    """All who attended may read all of it, and not only what they were there for."""

    @property
    def title(self) -> str:
        return f"scene {self.id}" + (f" ({self.name})" if self.name else "")

    def parties(self) -> tuple[int, ...]:
        return (self.storyteller, *self.members)

    def covers(self, character_id: int) -> bool:
        """A lent role covers the NPCs here, and the members unless they have walked off; never its holder."""
        if not self.lent:
            return True
        character = people.by_id(character_id)
        if character is None:
            return character_id in self.members
        if people.is_npc(character):
            return character.db_location_id == self.room
        return character_id in self.members and character.db_location_id in (self.room, None)

    def why_it_must_stay(self) -> str:
        lines = SceneLine.objects.filter(scene=self.id)
        live_play = (
            lines.filter(entry__undone_by=None).exclude(entry__kind="undo").exclude(entry__kind__startswith="scene/")
        )
        if not live_play.exists():
            return ""
        return (
            f"That began {self.title}, whose whole log would go with it."
            + f" scene/stop {self.id} ends it." * self.open
        )

    def after_commit(self) -> None:
        recorders.set_recording(self.room, scene_in(self.room) is not None)


def scene_in(room: int | None) -> Scene | None:
    return next(iter(records.in_room(Scene, room)), None) if room else None
