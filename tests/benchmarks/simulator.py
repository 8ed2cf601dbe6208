"""The simulator against the same fights through the services. Run it with `make bench-simulator`."""

import os
import tempfile
import time
import tracemalloc

FIGHTS = 300
SERVED_FIGHTS = 20
SIDES = ("loyalist", "2 privateer")
"""Both use Contracts."""


def set_up(folder):
    """The ready game's own database settings, on a scratch file."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    import django
    import evennia
    from django.conf import settings
    from django.core.management import call_command

    from evennia_changeling.game.settings import DATABASES

    settings.DATABASES["default"] = {**DATABASES["default"], "NAME": f"{folder}/bench.db3"}
    settings.CHANGELING_RULES = {"game": {"npc_seconds": 0}}
    django.setup()
    call_command("migrate", verbosity=0, skip_checks=True)
    evennia._init()


def through_the_services():
    """Seconds a fight, without the spawning, and with one onlooker."""
    from django.conf import settings

    from evennia_changeling.world.mechanics.npcs.simulation import dice_for
    from evennia_changeling.world.services.fights import roster
    from evennia_changeling.world.services.fights.record import fight_of
    from evennia_changeling.world.services.server import sweep
    from tests.dice import loaded
    from tests.table import Table

    table, spent = Table(settings, None), 0
    staff = table.player("Sage", "Storyteller")
    for number in range(SERVED_FIGHTS):
        staff(f"npc/spawn {SIDES[0]}"), staff(f"npc/spawn {SIDES[1]}")
        first, *others = [each for each in table.room.contents if each != staff.character]
        loaded.then = dice_for(1, number)
        start = time.perf_counter()
        roster.start(staff.character, [[first], others])
        while fight_of(first.id):
            sweep.sweep()
        spent += time.perf_counter() - start
        staff("npc/dismiss all")
    return spent / SERVED_FIGHTS


def main():
    from evennia_changeling.game.launcher.simulate import on_all_cores
    from evennia_changeling.world.mechanics.npcs import simulation, study
    from evennia_changeling.world.services.kernel import runtime

    rulesets = runtime.rulebook().rulesets
    catalogues = {key: rules.charts.npcs for key, rules in rulesets.items()}
    sides = [[study.side_named(name, rulesets, catalogues)] for name in SIDES]
    matchup = study.match(sides, rulesets, catalogues)

    def seconds(fights):
        start = time.perf_counter()
        simulation.run(matchup, 1, range(fights))
        return time.perf_counter() - start

    def peak_bytes(fights):
        tracemalloc.start()
        simulation.run(matchup, 1, range(fights))
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    served = through_the_services()
    same = min(seconds(SERVED_FIGHTS) for _ in range(3)) / SERVED_FIGHTS
    print(f"Fights a second: services {1 / served:.1f}, one core {1 / same:.0f}, ratio {served / same:.0f}")
    start = time.perf_counter()
    on_all_cores(matchup, 1, 10 * FIGHTS)
    shared = (time.perf_counter() - start) / (10 * FIGHTS)
    print(f"On {os.cpu_count()} cores, as the command line plays: {1 / shared:.0f}, ratio {served / shared:.0f}")
    print(f"Ten times the fights: {seconds(10 * FIGHTS) / seconds(FIGHTS):.1f} times as long")
    print(f"Peak memory in KiB: {peak_bytes(100) // 1024} for 100 fights, {peak_bytes(1000) // 1024} for 1,000")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        set_up(scratch)
        main()
