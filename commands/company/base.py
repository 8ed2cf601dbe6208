"""What the company's commands share."""

from typing import ClassVar

from ...world.mechanics.writing import SPEECH_LIMIT
from ..base import RulesCommand


class CompanyCommand(RulesCommand):
    help_category = "Company"
    takes_prose = True
    line_limit = SPEECH_LIMIT
    implied: ClassVar[dict[str, str]] = {}
    """Aliases that stand for a switch, as on other games."""

    def parse(self) -> None:
        super().parse()
        if (word := self.cmdstring.lower().lstrip("+@")) in self.implied and not self.switches:
            self.switches = [self.implied[word]]
