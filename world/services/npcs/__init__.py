"""NPCs: their templates, spawning and running them, encounters, and the simulator."""
