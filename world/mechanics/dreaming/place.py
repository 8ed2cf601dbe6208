"""What a place does to magic."""

from dataclasses import dataclass
from typing import Literal

PlaceKind = Literal["mundane", "freehold", "glade", "dreaming"]
PLACE_KINDS: dict[PlaceKind, str] = {
    "mundane": "a mundane place",
    "freehold": "a freehold",
    "glade": "a glade",
    "dreaming": "in the Dreaming",
}


@dataclass(frozen=True)
class Place:
    kind: PlaceKind = "mundane"
    banality: int = 0

    @property
    def is_ordinary(self) -> bool:
        return self == Place()

    def describe(self) -> str:
        return f"{PLACE_KINDS[self.kind]}, with Banality {self.banality}"
