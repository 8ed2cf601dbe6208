"""Who may do what."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cached_property
from typing import Any, TypeVar

from django.conf import settings

from ..mechanics.errors import NotAllowed, Refusal
from ..mechanics.ruleset import Ruleset
from ..mechanics.sheet import Sheet
from . import runtime, sheet_store
from .people import Character
from .scene_record import Scene, scene_in

STORYTELLER = "storyteller"
AnyRuleset = TypeVar("AnyRuleset", bound=Ruleset[Any])


class Right(Enum):
    """What an action asks of a sheet. Staff have every right, and builders have every right over NPCs."""

    OWN = auto()
    """See it, or change what is only description: its owner, or their storyteller."""
    PLAY = auto()
    """Roll, spend and take harm: the same, once approved if the game requires that."""
    MEND = auto()
    """Erase damage or refill by fiat: the storyteller, or the owner of a draft."""
    EDIT = auto()
    """Set traits: the owner of a draft."""
    RUN = auto()
    """Call, force and award: the storyteller."""
    STAFF = auto()


_on_the_web: dict[int, Any] = {}


@contextmanager
def played_by(account: Any, character: Character) -> Iterator[None]:
    """A character who is not in the game has no account, so a web request lends them its own."""
    _on_the_web[character.id] = account
    try:
        yield
    finally:
        del _on_the_web[character.id]


def _permissions(character: Character) -> set[str]:
    """The account's and the character's. Quelling sets the account's aside, as elsewhere in Evennia."""
    held = set(character.permissions.all())
    account = _on_the_web.get(character.id) or character.account
    if account and not account.attributes.get("_quell"):
        held |= set(account.permissions.all()) | ({"developer"} if account.is_superuser else set())
    return {permission.lower().removesuffix("s") for permission in held}


def _ranks_from(lowest: str) -> set[str]:
    ranks = [rank.lower().removesuffix("s") for rank in settings.PERMISSION_HIERARCHY]
    return {*(ranks[ranks.index(lowest) :] if lowest in ranks else ()), lowest, "developer"}


def is_staff(character: Character) -> bool:
    return bool(_permissions(character) & {STORYTELLER, *_ranks_from("admin")})


def is_builder(character: Character) -> bool:
    return bool(_permissions(character) & {STORYTELLER, *_ranks_from("builder")})


class Standing:
    """One actor's authority, worked out once."""

    def __init__(self, actor: Character | None) -> None:
        self.actor: Character = actor

    @cached_property
    def staff(self) -> bool:
        return self.actor is None or is_staff(self.actor)

    @cached_property
    def scene(self) -> Scene | None:
        """The scene in the actor's room."""
        return scene_in(self.actor.db_location_id) if self.actor else None

    @property
    def tells_scene(self) -> bool:
        return self.scene is not None and self.scene.storyteller == self.actor.id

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

    def require_staff(self, to: str) -> None:
        if not self.staff:
            raise NotAllowed(f"Only staff can {to}.")

    def require_builder(self, to: str) -> None:
        if not self.staff and not is_builder(self.actor):
            raise NotAllowed(f"Only builders and staff can {to}.")

    def require_storyteller(self, to: str) -> None:
        if not self.staff and not (self.tells_scene and self.scene and self.scene.lent):
            raise NotAllowed(f"Only staff, or the storyteller of the scene here, can {to}.")

    def require(self, sheet: Sheet, right: Right) -> None:
        owner = self.is_owner(sheet)
        drafting = owner and sheet.status != "approved"
        if right is Right.PLAY and owner and drafting and runtime.rulebook().game.approval_required and not self.staff:
            raise NotAllowed("This game approves characters before play. 'chargen' shows what is left to do.")
        if (owner and right in (Right.OWN, Right.PLAY)) or (drafting and right in (Right.MEND, Right.EDIT)):
            return
        if self.manages(sheet) if right in (Right.EDIT, Right.STAFF) else self.runs(sheet):
            return
        raise NotAllowed(self._why_not(sheet, right))

    def _why_not(self, sheet: Sheet, right: Right) -> str:
        if right is Right.STAFF:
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


def look_at(actor: Character | None, target: Character, right: Right = Right.OWN) -> Any:
    """The target's sheet, for a service that only reads."""
    sheet = sheet_store.read(target)
    Standing(actor).require(sheet, right)
    return sheet


def rules_of(ruleset_type: type[AnyRuleset], sheet: Sheet) -> AnyRuleset:
    """The sheet's rules, which must be of this ruleset."""
    rules = runtime.rules_for(sheet)
    if not isinstance(rules, ruleset_type):
        raise Refusal(
            f"That belongs to the {ruleset_type.title} rules, and {sheet.name} has a {rules.title} sheet. "
            f"'chargen {ruleset_type.key}' replaces a draft with one of those."
        )
    return rules


def charges(actor: Character, characters: list[Character]) -> list[Character]:
    """Those of them whom the actor runs."""
    standing, sheets = Standing(actor), sheet_store.read_many(characters)
    return [each for each, sheet in zip(characters, sheets, strict=True) if standing.runs(sheet)]
