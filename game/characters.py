"""The ready game's player character."""

from typing import Any

from ..typeclasses.characters import ChangelingCharacter
from .login import name_fault


class PlayerCharacter(ChangelingCharacter):
    @classmethod
    def validate_name(cls, name: str, account: Any = None) -> str | None:
        return name_fault(name) or super().validate_name(name, account=account)
