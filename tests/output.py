"""Kept free of Django, so that benchmarks can use the live clients."""

import re


class Output(str):
    """What a player saw. `in` ignores how the lines were wrapped."""

    def __contains__(self, words):
        return " ".join(words.split()) in " ".join(self.split())

    @property
    def entry(self):
        return int(re.findall(r"^\[#(\d+)\]", self, re.M)[-1])
