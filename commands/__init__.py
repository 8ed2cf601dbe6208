"""In-game commands: each parses a line, calls one service and shows the answer."""
