"""Django signals for a game's own code. Each is sent after the commit, and an error in a receiver is only logged."""

from django.dispatch import Signal

entry_committed = Signal()
"""With `outcome`, for every new ledger entry."""
entry_undone = Signal()
"""With `entry`, the number of one that was taken back, and `outcome`, that of the undo."""
