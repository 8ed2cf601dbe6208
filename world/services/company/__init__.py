"""Finding each other: who is where, mail, boards and the calendar. None of it serves a rule."""
