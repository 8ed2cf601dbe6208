"""Every module that defines a kind of record. Importing one registers it."""

from . import calls, contests, extended_rolls, scene_record

__all__ = ["calls", "contests", "extended_rolls", "scene_record"]
