"""A duel between two telnet clients, who type only what the game tells them to."""

import pytest

from tests.dice import hits


@pytest.mark.slow
def test_two_newcomers_fight_a_duel_through_a_reload(game):
    sage = game.admin()
    ysolde, tam = game.player("Ysolde"), game.player("Tamlin")
    ysolde("chargen/ready courier")
    tam("chargen/ready oathsworn")
    sage("gear/give Ysolde,Tamlin=rapier")
    for duelist in (ysolde, tam):
        duelist("gear/wield rapier")

    assert "Tamlin can duel/accept" in ysolde("duel Tamlin")
    assert "Ysolde can duel/accept these terms" in tam("duel/terms scarlet trip")
    game.load_dice(hits(3, of=5), hits(1, of=5))
    sworn = ysolde("duel/accept")
    assert "It is fought to first blood" in sworn and "Waiting for Tamlin to declare" in sworn

    assert "combat/parry [riposte]" in tam("combat")
    assert "Tamlin will parry and riposte, with 7 dice" in tam("combat/parry riposte")
    game.reload(sage)
    assert "about to parry" in ysolde("combat")

    attack, parry, riposte, damage, soak = [8, 3, 9, 2, 2, 4], hits(2, of=4), hits(1, of=3), hits(2, of=7), [8, 2]
    game.load_dice(attack, parry, riposte, damage, soak)
    seen = ysolde("combat/attack :lunges low.")
    assert "[8 3 9 2 2 4]: 2 successes" in seen and "Tamlin attacks Ysolde (riposte, rapier)" in seen
    assert "Health 6/7" in seen

    heard = tam.heard()
    assert "Tamlin wins the Scarlet Trip" in heard and "Health 6/7" not in heard
    assert "There is no fight here" in tam("combat")
