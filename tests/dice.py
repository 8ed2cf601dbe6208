"""Scripted dice."""

from evennia_changeling.world.mechanics.dice import seeded

HIT, MISS = 8, 2


def hits(count, of):
    """The faces of a d10 pool with that many successes, none of which rolls again or botches."""
    return [HIT] * count + [MISS] * (of - count)


class Script:
    """Gives exactly these faces, and fails if asked for more."""

    def __init__(self, *faces):
        self.faces = []
        self.then = None
        self.load(*faces)

    def load(self, *faces):
        for face in faces:
            self.faces += face if isinstance(face, list) else [face]

    def run_free(self, seed=1):
        """Once the script is used up, roll seeded dice."""
        self.then = seeded(seed)

    def __call__(self, sides):
        if not self.faces and self.then:
            return self.then(sides)
        assert self.faces, "more dice were rolled than the test scripted"
        return self.faces.pop(0)


loaded = Script()
