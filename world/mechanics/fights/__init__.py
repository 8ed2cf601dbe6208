"""The fight engine. It knows no ruleset by name."""
