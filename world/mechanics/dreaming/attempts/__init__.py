"""What the Dreaming's dice, and its charts of feats and vehicles, add to attempts."""
