"""The services word their advice for somebody who types. A page has controls instead."""

import re

_TYPED = re.compile(
    r"(?<![\w/])[a-z]{2,}/[a-z]{2,}\b|\b[a-z]+ \([^)]*\)=|\b[a-z]+="
    r"|'(?:info|stat|xp|bp|request|ledger|combat)\b[^']*'|\bsee combat"
)
_LEAD = re.compile(r"(?::|;|,? (?:with|as in|such as))(?: (?:bp, then|stat|see))?:? $")


def for_controls(text: str) -> str:
    """Without what it says to type."""
    if not _TYPED.search(text):
        return text
    kept = []
    for sentence in re.split(r"(?<=[.!?]) ", text):
        if typed := _TYPED.search(sentence):
            lead = _LEAD.search(before := re.sub(r"(?<=with stat )[a-z ]+$", "", sentence[: typed.start()]))
            sentence = before[: lead.start()] if lead else ""
        kept += [sentence.rstrip(".") + "." * (sentence[-1] not in "!?")] if sentence else []
    return " ".join(kept) or text


def as_label(command: str) -> str:
    """`condition/accept Shaken` is Accept Shaken, and `bp/roll call=7` is Roll call 7."""
    words = command.partition("/")[2] or command
    return words[0].upper() + words[1:].replace("=", " ")
