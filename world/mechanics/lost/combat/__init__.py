"""Lost's combat, second edition, with the five gritty rules."""
