"""500 players in 50 rooms. Each has a scene, a fight, a storyteller's open board and two clients with panels."""

import heapq
import json
import random
import re
import selectors
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from tests.benchmarks.timing import CAST
from tests.live.clients import Websocket
from tests.live.web import Web

ROOMS, SEATS, PERIOD, BOARD_PERIOD = 50, 10, 4.0, 2.5
WEB_SEATS = (0, 9)
FAULTS = re.compile("Something went wrong|untrapped error|busy or full|Traceback")
LOOK = ("look", "Characters:")


@dataclass
class Player:
    name: str
    client: object
    foe: str = ""
    has_turn: bool = False
    sent: tuple | None = None
    seen: str = ""
    count: int = 0

    def next_command(self):
        """With the pattern of its answer."""
        self.count += 1
        if self.has_turn:
            self.has_turn = False
            return f"combat/attack {self.foe}", f"{self.name} attacks"
        roll, sheet = ("roll wits+alertness" if self.name[0] == "D" else "roll wits+composure"), "This is a draft"
        common = [(roll, f"{self.name} rolls"), ("pose shifts.", f"{self.name} shifts"), ("sheet", sheet), LOOK]
        if self.foe:
            own = [("combat", "Time left|no fight"), ("heal all", f"{self.name} (heals|is|has)")]
        elif self.name[0] == "D":
            own = [(CAST, f"{self.name} casts"), ("chargen/ready courier", f"{self.name} starts")]
        else:
            own = [("bp/set pool=3", "rolls it"), ("bp", "rolls it|bp/guide"), ("bp/roll 3", f"{self.name} faces")]
        return [*own, *common][self.count % (len(own) + len(common))]


def _arrive(game, on_the_web, name):
    client = game.websocket() if name in on_the_web else game.telnet()
    client.create(name)
    return client


def gather(game):
    sage, players, boards = game.admin(), [], []
    for room in range(ROOMS):
        sage(f"dig/tel Hall{room}")
        names = [f"{'FFDD'[seat : seat + 1] or 'L'}{room:02}x{seat}" for seat in range(SEATS)]
        on_the_web = [names[seat] for seat in WEB_SEATS]
        with ThreadPoolExecutor(SEATS + 1) as arrivals:
            teller, *clients = arrivals.map(partial(_arrive, game, on_the_web), [f"Teller{room}", *names])
        sage(f"perm Teller{room}=Storyteller"), sage(f"tel Teller{room}=here")
        here = [Player(name, clients[seat], count=seat) for seat, name in enumerate(names)]
        for player in here:
            sage(f"tel {player.name}=here")
            player.client({"F": "stat stamina=5", "D": "chargen/ready courier", "L": "stat wits=5"}[player.name[0]])
        here[0].foe, here[1].foe = names[1], names[0]
        teller("scene/start")
        assert "Waiting for" in teller(f"combat/start {names[0]} vs {names[1]}")
        players += [*here, Player("", teller)]
        boards.append(Web(game.port).log_in(f"Teller{room}"))
    sage("home")
    return players, boards


def play(players, boards, seconds, *, only_look):
    """The seconds that each command took, by its first word, and the faults seen."""
    took, faults, end = [], [], time.perf_counter() + seconds
    spread, selector = random.Random(1), selectors.DefaultSelector()
    watchers = [threading.Thread(target=_watch, args=(board, spread.random(), end, faults)) for board in boards]
    for watcher in watchers:
        watcher.start()
    for player in players:
        selector.register(player.client.socket, selectors.EVENT_READ, player)
    due = sorted((time.perf_counter() + PERIOD * spread.random(), at) for at, each in enumerate(players) if each.name)
    while (now := time.perf_counter()) < end + 2 * PERIOD:
        while due and due[0][0] <= now:
            moment, at = heapq.heappop(due)
            if moment + PERIOD < end:
                heapq.heappush(due, (moment + PERIOD, at))
            player = players[at]
            if player.sent:
                faults.append(f"{player.name} had no answer to {player.sent[0]}: {player.seen[-200:]}")
            player.seen, player.sent = "", (*(LOOK if only_look else player.next_command()), time.perf_counter())
            player.client.send(player.sent[0])
            # As our client does after any text that is not speech, or the rules' own.
            if isinstance(player.client, Websocket) and player.sent[0] == "look":
                player.client.socket.send('["changeling_panels", [], {}]')
        for key, _ in selector.select(max(0, due[0][0] - time.perf_counter()) if due else 0.1):
            _hear(key.data, took, faults)
    for watcher in watchers:
        watcher.join()
    return took, faults + [f"{each.name} had no answer" for each in players if each.sent]


def _hear(player, took, faults):
    text = player.client.receive()
    faults += FAULTS.findall(text)
    if player.foe and (awaited := re.findall(r"Waiting for (\w+)", text)):
        player.has_turn = awaited[-1] == player.name
    if player.sent:
        player.seen += text
        line, answer, start = player.sent
        if re.search(answer, player.seen):
            took.append((line.split()[0], time.perf_counter() - start))
            player.sent = None


def _watch(board, delay, end, faults):
    time.sleep(delay * BOARD_PERIOD)
    while time.perf_counter() < end:
        try:
            ticket = json.loads(board.get("/board/live/"))["ticket"]
            time.sleep(BOARD_PERIOD)
            board.opener.open(board.site + ticket, timeout=max(0.1, end - time.perf_counter())).close()
        except (OSError, KeyError) as error:
            faults += [f"a board failed: {error!r}"] * (time.perf_counter() < end)
