"""The Dreaming's combat: declare from slowest to quickest, then resolve from quickest to slowest."""
