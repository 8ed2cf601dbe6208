"""The only writer. Each service checks permission, calls the rules, and saves one ledger entry.

An `actor` is the character who asks, or None when the game itself does.
"""
