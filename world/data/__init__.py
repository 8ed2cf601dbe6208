"""The charts, as YAML, and the code that reads them and a game's own."""
