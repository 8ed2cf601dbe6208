"""The commands that serve no rule. `CompanyCmdSet` has them all."""
