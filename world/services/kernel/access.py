"""Who may do what."""

from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from ...mechanics.errors import NotAllowed, Refusal
from ...mechanics.ruleset import Ruleset
from ...mechanics.sheet import Sheet
from . import records, runtime, sheet_store
from .people import Character
from .ranks import is_builder, is_staff
from .scene_record import Scene, scene_in

AnyRuleset = TypeVar("AnyRuleset", bound=Ruleset[Any])


class Right(Enum):
    """What an action asks of a sheet. Staff have every right, and builders have every right over NPCs."""

    OWN = auto()
    """See it, or change what is only description: its owner, or their storyteller."""
    PLAY = auto()
    """Roll, spend and take harm: the same, once approved if the game requires that."""
    MEND = auto()
    """Erase damage or refill by fiat: the storyteller, or the owner of a draft."""
    GRANT = auto()
    """Give what outlasts a scene, such as gear: the owner of a draft, or the storyteller of an NPC."""
    EDIT = auto()
    """Set traits: the owner of a draft."""
    RUN = auto()
    """Call, force and award: the storyteller."""
    STAFF = auto()


class Standing:
    """One actor's authority, worked out once."""

    def __init__(self, actor: Character | None) -> None:
        self.actor: Any = actor

    @cached_property
    def staff(self) -> bool:
        return self.actor is None or is_staff(self.actor)

    @cached_property
    def scene(self) -> Scene | None:
        """The scene in the actor's room."""
        return scene_in(self.actor.db_location_id) if self.actor else None

    @property
    def tells_scene(self) -> bool:
        return self.scene is not None and self.scene.storyteller == self.actor.id and not self.scene.hosted

    def is_owner(self, sheet: Sheet) -> bool:
        return self.actor is not None and self.actor.id == sheet.id

    def manages(self, sheet: Sheet) -> bool:
        return self.staff or (sheet.npc and is_builder(self.actor))

    def runs(self, sheet: Sheet) -> bool:
        """Whether the actor's word is law for this character."""
        if self.manages(sheet):
            return True
        scene = self.scene if not self.is_owner(sheet) else None
        return scene is not None and scene.lent and self.tells_scene and scene.covers(sheet.id)

    def borrows(self, sheet: Sheet) -> bool:
        """Whether the actor runs this player's character only as a lent storyteller."""
        return not sheet.npc and not self.manages(sheet) and self.runs(sheet)

    def require_staff(self, to: str) -> None:
        if not self.staff:
            raise NotAllowed(f"Only staff can {to}.")

    @property
    def builds(self) -> bool:
        return self.staff or is_builder(self.actor)

    def require_builder(self, to: str) -> None:
        if not self.builds:
            raise NotAllowed(f"Only builders and staff can {to}.")

    def require_storyteller(self, to: str) -> None:
        if not self.staff and not (self.tells_scene and self.scene and self.scene.lent):
            raise NotAllowed(f"Only staff, or the storyteller of the scene here, can {to}.")

    def require(self, sheet: Sheet, right: Right) -> None:
        owner = self.is_owner(sheet)
        drafting = owner and sheet.status != "approved"
        if right is Right.PLAY and owner and drafting and runtime.rulebook().game.approval_required and not self.staff:
            raise NotAllowed("This game approves characters before play. 'chargen' shows what is left to do.")
        if owner and right in (Right.OWN, Right.PLAY):
            return
        if drafting and right in (Right.MEND, Right.GRANT, Right.EDIT):
            if _fights_an_approved_player(sheet) and not self.staff:
                raise NotAllowed("Your draft stays as it is while it fights beside or against an approved sheet.")
            return
        needs_staff = right in (Right.EDIT, Right.STAFF) or (right is Right.GRANT and not sheet.npc)
        if self.manages(sheet) if needs_staff else self.runs(sheet):
            return
        raise NotAllowed(self._why_not(sheet, right))

    def _why_not(self, sheet: Sheet, right: Right) -> str:
        if right in (Right.STAFF, Right.GRANT):
            return "Only staff can do that."
        if self.is_owner(sheet):
            return {
                Right.EDIT: "Your sheet is approved, so only staff can change that. xp/buy raises traits.",
                Right.MEND: "Your sheet is approved, so only staff or your storyteller can do that. Ask them.",
            }.get(right, "Only staff or your storyteller can do that for you.")
        if right is Right.EDIT:
            return f"Only staff can change {sheet.name}'s sheet."
        if self.tells_scene:
            return f"You are not {sheet.name}'s storyteller: they must be here, and type scene/join."
        if right in (Right.OWN, Right.PLAY):
            return f"Only {sheet.name}, their storyteller and staff can see or use {sheet.name}'s sheet."
        return f"Only staff or {sheet.name}'s storyteller can do that."


def _fights_an_approved_player(sheet: Sheet) -> bool:
    if not sheet.in_fight:
        return False
    fighters = [
        id for each in records.involving(records.Record, sheet.id) if each.kind == "fight" for id in each.parties()
    ]
    return any(row.status == "approved" and not row.npc for row in sheet_store.rows_of(fighters).values())


def look_at(actor: Character | None, target: Character, right: Right = Right.OWN) -> Any:
    """The target's sheet, for a service that only reads."""
    sheet = sheet_store.read(target)
    Standing(actor).require(sheet, right)
    return sheet


def rules_of(ruleset_type: type[AnyRuleset], sheet: Sheet) -> AnyRuleset:
    """The sheet's rules, which must be of this ruleset."""
    rules = runtime.rules_for(sheet)
    if not isinstance(rules, ruleset_type):
        words = f"That belongs to the {ruleset_type.title} rules, and {sheet.name} has a {rules.title} sheet."
        is_blank = sheet == rules.new_sheet(sheet.id, sheet.name)
        raise Refusal(words + f" It is still blank: 'chargen {ruleset_type.key}' starts one of those." * is_blank)
    return rules


def charges(actor: Character, characters: list[Character]) -> list[Character]:
    """Those of them whom the actor runs."""
    standing, sheets = Standing(actor), sheet_store.read_many(characters)
    return [each for each, sheet in zip(characters, sheets, strict=True) if standing.runs(sheet)]
