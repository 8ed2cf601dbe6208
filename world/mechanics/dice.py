"""Sources of dice. Every rule takes one as an argument; there is no global."""

import random
import secrets
from collections.abc import Callable

from .errors import Refusal

Dice = Callable[[int], int]
"""Given a number of sides, returns a face."""

THROW_LIMIT = 10_000


def secure(sides: int) -> int:
    return secrets.randbelow(sides) + 1


def seeded(seed: int) -> Dice:
    uniform = random.Random(seed).random
    return lambda sides: int(uniform() * sides) + 1


class Recorded:
    """Keeps every die that a source gives, and stops one that is broken."""

    def __init__(self, source: Dice) -> None:
        self.source = source
        self.thrown: list[tuple[int, int]] = []

    def __call__(self, sides: int) -> int:
        face = self.source(sides)
        if type(face) is not int or not 1 <= face <= sides:
            raise Refusal(f"The dice gave {face!r} on a d{sides}. Ask the owner to check CHANGELING_DICE.")
        if len(self.thrown) >= THROW_LIMIT:
            raise Refusal("The dice never stopped rolling again. Ask the owner to check CHANGELING_DICE.")
        self.thrown.append((sides, face))
        return face
