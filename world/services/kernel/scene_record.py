"""A scene, and whom its storyteller's word covers."""

from collections.abc import Iterable
from dataclasses import dataclass

from ...models import Attendance, SceneLine, direct
from . import people, recorders, records, stirring
from .people import Character
from .records import Record

PUBLISHED = "published"


@dataclass(frozen=True, kw_only=True)
class Scene(Record):
    kind = "scene"
    one_per_room = True
    holds_sheet = False
    numbered = True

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
    hosted: bool = False
    """A player began it. It is a log, and gives its `storyteller` no say over anyone."""
    slow: bool = False
    """It has a room of its own, and its cast take part from wherever they are."""
    cast: tuple[int, ...] = ()
    invited: tuple[int, ...] = ()
    unlogged: tuple[int, ...] = ()
    agreed: tuple[int, ...] = ()
    """To its being published."""
    published: bool = False

    @property
    def title(self) -> str:
        return f"scene {self.number}" + (f" ({self.name})" if self.name else "")

    @property
    def shelf(self) -> str:
        return PUBLISHED * self.published

    @property
    def counted_as(self) -> int | None:
        """For "once a scene". Players can begin theirs at will, so those count as none."""
        return None if self.hosted else self.id

    def parties(self) -> tuple[int, ...]:
        return (self.storyteller, *self.members, *self.cast, *self.invited)

    def covers(self, character_id: int) -> bool:
        """A lent role covers the NPCs here, and the members unless they have walked off; never its holder."""
        if not self.lent:
            return not self.hosted
        character = people.by_id(character_id)
        if character is None:
            return character_id in self.members
        if people.is_npc(character):
            return character.db_location_id == self.room
        if character_id not in self.members or character.db_location_id in (self.room, None):
            return character_id in self.members
        return self.slow and getattr(scene_in(character.db_location_id), "hosted", True)

    def cast_elsewhere(self) -> list[Character]:
        return [each for each in map(people.by_id, self.cast) if each is not None and each.db_location_id != self.room]

    def add_line(self, line: SceneLine, witnesses: Iterable[int]) -> None:
        line.scene_id, line.witnesses = self.id, SceneLine.listing({*witnesses, *self.cast, *self.invited})
        direct.insert(line)
        if line.entry_id is None:
            stirring.by_room[self.room or 0] += 1
        away = [each.id for each in self.cast_elsewhere() if not people.is_online(each) and each.id != line.speaker]
        if away and not line.aside:
            Attendance.objects.filter(scene=self.id, character__in=away, missed_from=None).update(missed_from=line.pk)

    def last_stirred(self) -> float:
        last = SceneLine.objects.filter(scene=self.id, aside=False).order_by("-pk").values_list("at", flat=True).first()
        return float(last.timestamp()) if last else self.started_at

    def why_it_must_stay(self) -> str:
        lines = SceneLine.objects.filter(scene=self.id)
        live_play = (
            lines.filter(entry__undone_by=None).exclude(entry__kind="undo").exclude(entry__kind__startswith="scene/")
        )
        if not live_play.exists():
            return ""
        return (
            f"That began {self.title}, whose whole log would go with it."
            + f" scene/stop {self.number} ends it." * self.open
        )

    def after_commit(self) -> None:
        recorders.set_recording(self.room, scene_in(self.room) is not None)
        stirring.stir([self.room], set())


def scene_in(room: int | None) -> Scene | None:
    return next(iter(records.in_room(Scene, room)), None) if room else None


def held_until(room: int | None, now: float) -> float:
    """The last moment at which a scene there kept scene-long effects going. Players' own do so while they pose."""
    scene = scene_in(room)
    if scene is None:
        return 0
    return min(now, scene.last_stirred()) if scene.hosted else now
