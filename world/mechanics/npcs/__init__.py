"""NPC templates, the tactics that they fight by, and the simulator."""
