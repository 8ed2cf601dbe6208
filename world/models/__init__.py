"""The tables. Characters and rooms are plain ids, not foreign keys, so that deleting one leaves history whole."""

from .keys import ApiKey, ProofWithdrawal
from .ledger import Change, Entry, Reader
from .scenes import Attendance, SceneLine
from .state import DraftRow, Party, RecordRow, SheetRow

__all__ = [
    "ApiKey",
    "Attendance",
    "Change",
    "DraftRow",
    "Entry",
    "Party",
    "ProofWithdrawal",
    "Reader",
    "RecordRow",
    "SceneLine",
    "SheetRow",
]
