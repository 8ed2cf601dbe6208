"""The simulator's own process, for the game: a pickled study on standard input, its findings on standard output."""

import os
import pickle
import sys

from .mechanics.npcs.study import conduct

if __name__ == "__main__":
    os.nice(10)
    pickle.dump(conduct(pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
