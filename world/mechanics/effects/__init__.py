"""Everything that bends a roll or a trait, in one vocabulary for all rulesets."""
