"""A sheet's figures and its debts, as values that can also say themselves."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Gauge:
    name: str
    current: int
    maximum: int | None = None
    aside: str = ""

    @property
    def key(self) -> str:
        return self.name.lower().replace(" ", "")

    @property
    def figure(self) -> str:
        figure = str(self.current) if self.maximum is None else f"{self.current}/{self.maximum}"
        return f"{figure} ({self.aside})" if self.aside else figure

    def __str__(self) -> str:
        return f"{self.name} {self.figure}"


@dataclass(frozen=True)
class Owed:
    """Something that the game is waiting for from a player."""

    text: str
    commands: tuple[str, ...] = ()
    """Those that answer it, whole, for buttons."""
    meanings: tuple[str, ...] = ()
    """What each of those would do, where its name does not say."""

    @property
    def explained(self) -> list[tuple[str, str]]:
        return list(zip(self.commands, self.meanings, strict=True))

    def __str__(self) -> str:
        return self.text


def owed(what: str, *commands: str) -> Owed:
    return Owed(f"{what}: {' or '.join(commands)}", commands)
