"""Keeping both writes, when an action and one nested in it have changed the same sheet."""

from dataclasses import fields, replace

from ...mechanics.errors import Refusal
from ...mechanics.sheet import AnySheet


def clash(what: str) -> Refusal:
    return Refusal(f"The game's own code changed {what} in the middle of that, so nothing was changed. Tell staff.")


def merged(base: AnySheet, outer: AnySheet, nested: AnySheet) -> AnySheet:
    """Field by field. Two different changes to one field cannot both stand, so then neither does."""
    if not type(base) is type(outer) is type(nested):
        raise clash(f"{base.name}'s sheet")
    changes = {}
    for name in (field.name for field in fields(base) if field.compare):
        was, mine, theirs = (getattr(sheet, name) for sheet in (base, outer, nested))
        if was != mine and was != theirs:
            raise clash(f"{base.name}'s {name}")
        changes[name] = mine if was != mine else theirs
    return replace(nested, **changes)
