"""The dramatic systems: a few shapes of attempt, which data fills in."""
