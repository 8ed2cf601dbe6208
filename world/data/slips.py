"""Valid YAML that does not say what its writer meant. Each check is of text without quotation marks."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

_PROSE = ("description", "note", "text", "name")
_SPEAKS = re.compile(r"(?i)\b(?:say|speak|emote|pose) ")
_NEW_RULE = re.compile(r"(?i)\s*(?:(?:when|if) .+ do |otherwise\b|always )")
_ENDS = (".", "!", "?", "\u2026", '"', "\u201d")
_WRAPS_AFTER = 60

Slip = tuple[int, str] | None
"""A line, counted from 0, and the cause."""


def in_text(node: Any, location: Sequence[str], source: Sequence[str]) -> Slip:
    start, end = node.start_mark, node.end_mark
    if node.style or not node.value or not location or end.line >= len(source):
        return None
    holder = location[-2] if len(location) > 1 and location[-1].isdigit() else location[-1]
    is_line = "lines" in location[-3:-1]
    is_spoken = is_line or (holder == "tactics" and _SPEAKS.search(node.value))
    comment = r"\s+#\S" if is_spoken else r"\s+#\d" if holder in _PROSE or "labels" in location else None
    if comment and re.match(comment, source[end.line][end.column :]):
        return end.line, "a # starts a comment, so the rest would be lost. Quote the text, or put a space after the #."
    for line in range(start.line + 1, end.line + 1):
        above = source[line - 1].rstrip()
        if holder == "tactics":
            is_new = bool(_NEW_RULE.match(source[line]))
        elif is_line:
            is_new = above.endswith(_ENDS) and len(above) < _WRAPS_AFTER
        else:
            is_new = location[-1].isdigit() and " " not in source[line].strip() and len(above) < _WRAPS_AFTER
        if is_new and source[line].strip():
            return line, "this would join the line above. Start it with a dash, or quote text that runs on."
    return None


def in_list(node: Any, location: Sequence[str]) -> Slip:
    if not node.flow_style or "lines" not in location[-2:-1]:
        return None
    for one, other in pairwise(node.value):
        if all(each.id == "scalar" and each.value and not each.style for each in (one, other)):
            runs_on = other.value.endswith(_ENDS) or (one.value[0].isupper() and other.value[0].islower())
            if runs_on and not one.value.endswith(_ENDS) and one.end_mark.line == other.start_mark.line:
                return one.end_mark.line, "a comma inside [ ] starts another line. Put each line in quotation marks."
    return None


def sentence_with_a_colon(node: Any, location: Sequence[str], source: Sequence[str]) -> str:
    """`- say Listen: run` is a block to YAML, in a list that holds only sentences."""
    holds_sentences = location[:1] == ("npcs",) and (
        {*location[-2:-1]} & {"tactics", "do"} or "lines" in location[-3:-2]
    )
    if not (source and holds_sentences and location[-1].isdigit()) or node.flow_style or len(node.value) != 1:
        return ""
    before, after = node.value[0]
    if after.id != "scalar" or after.end_mark.line != before.start_mark.line:
        return ""
    return source[before.start_mark.line][before.start_mark.column : after.end_mark.column].strip()
