"""Round trips of single commands, over telnet with ordinary socket options."""

import re
import statistics
import time

from tests.live.clients import TIMEOUT

PAUSE = 0.02
COMMANDS_A_ROUND = 9
"""Eight that are timed, and `bp/set`. Those that put things back are more still."""
NAMES = ("Ann", "Dove", "Fay", "Gil")
CAST = "cast hopscotch realms=fae 1"


def round_trip(client, line, answer):
    """Seconds until the answer has come. It fails on any other answer."""
    client.drain()
    seen, start = "", time.perf_counter()
    client.send(line)
    while not re.search(answer, seen):
        assert time.perf_counter() < start + TIMEOUT, f"{line!r} was answered with:\n{seen}"
        seen += client.receive()
    return time.perf_counter() - start


class Troupe:
    """A Lost player, a Dreaming one and two fighters, who put things back between the commands that are timed."""

    def __init__(self, game, pause=PAUSE):
        self.pause, self.sage = pause, game.admin()
        self.ann, self.dove, *self.fighters = map(game.player, NAMES)
        for fighter in self.fighters:
            fighter("stat str=2 brawl=2 stamina=5")
        self.sage("scene/start")

    def reconnected(self, game):
        self.sage = game.admin()
        self.ann, self.dove, *self.fighters = clients = [game.telnet() for _ in NAMES]
        for client, name in zip(clients, NAMES, strict=True):
            client.connect(name)
        return self

    def rounds(self, around_attack=lambda: None):
        """Each round gives the seconds of every command once."""
        while True:
            round_trip(self.sage, "combat/stop", "stops the fight|no fight")
            round_trip(self.ann, "chargen lost", "new Lost draft")
            round_trip(self.ann, "stat wits=5 composure=5 wyrd=4 contracts=Light-Shy", "now has")
            round_trip(self.dove, "chargen/ready courier", "Dove starts from")
            for name in NAMES[2:]:
                round_trip(self.sage, f"heal {name}=all", f"{name} (heals|is|has)")
            self.sage.send("combat/start Fay vs Gil")
            goes_first = "Round 1. Waiting for Fay" in self.sage.expect("Round 1. Waiting for")
            for turn in range(4):
                is_fay = goes_first == (turn % 2 == 0)
                round_trip(self.ann, "bp/set pool=4", "rolls it")
                yield self._round(self.fighters[not is_fay], "Gil" if is_fay else "Fay", around_attack)

    def _round(self, attacker, target, around_attack):
        commands = {
            "look": (self.ann, "look", "Characters:"),
            "invoke": (self.ann, "invoke light shy", "Ann uses|Comatose"),
            "bp": (self.ann, "bp", "bp/roll rolls it"),
            "bp/roll": (self.ann, "bp/roll", "faces a breaking point|Comatose"),
            "roll": (self.ann, "roll wits+composure", "Ann rolls|Comatose"),
            "sheet": (self.ann, "sheet", "This is a draft"),
            "cast": (self.dove, CAST, "Dove casts"),
            "attack": (attacker, f"combat/attack {target}", f"attacks {target}"),
        }
        seconds = {}
        for name, command in commands.items():
            time.sleep(self.pause)
            if name == "attack":
                around_attack()
            seconds[name] = round_trip(*command)
        around_attack()
        return seconds


def medians(rounds):
    return {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
