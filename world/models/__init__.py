"""The tables. Characters and rooms are plain ids, not foreign keys, so that deleting one leaves history whole."""

from .keys import ApiKey, PasswordChange, ProofWithdrawal
from .ledger import Change, Entry, Guise, Reader, XpChange
from .scenes import Attendance, SceneLine
from .state import DraftRow, Party, RecordRow, SheetRow

__all__ = [
    "ApiKey",
    "Attendance",
    "Change",
    "DraftRow",
    "Entry",
    "Guise",
    "Party",
    "PasswordChange",
    "ProofWithdrawal",
    "Reader",
    "RecordRow",
    "SceneLine",
    "SheetRow",
    "XpChange",
]
