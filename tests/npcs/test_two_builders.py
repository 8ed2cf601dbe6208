import pytest


@pytest.fixture
def bea(table):
    return table.player("Bea", "Builder")


@pytest.fixture
def cal(table):
    return table.player("Cal", "Builder")


def template(name, health):
    return f"ruleset: lost\nnpcs:\n  {name}:\n    pools: {{health: {health}}}\n"


def test_text_from_an_older_version_does_not_replace_anothers_work(bea, cal):
    bea(f"npc/import {template('hag', 8)}")
    opened = cal("npc/export hag")
    bea("npc/set hag/description=Weed for hair.")
    assert "Bea has changed hag since you opened it" in cal.refused(f"npc/import {opened.replace(': 8', ': 9')}")
    assert "Weed for hair" in cal("npc hag")
    fresh = cal("npc/export hag")
    for health in (9, 10):
        assert "is saved" in cal(f"npc/import {fresh.replace(': 8', f': {health}')}")
    assert "Cal has changed hag" in bea.refused(f"npc/import {template('hag', 7)}")


def test_a_new_template_does_not_take_an_old_name_unasked(bea):
    assert "already a template called huntsman" in bea.refused(f"npc/import {template('huntsman', 6)}")
    renamed = bea("npc/export thug").replace("  thug:", "  huntsman:")
    assert "already a template called huntsman" in bea.refused(f"npc/import {renamed}")
    assert "is saved" in bea(f"npc/replace {template('huntsman', 6)}")
    assert "is saved" in bea(f"npc/import {bea('npc/export thug').replace('Paid by', 'Hired by')}")


def test_builders_undo_their_own_saves_and_nothing_else(bea, cal, ann):
    replaced = bea(f"npc/replace {template('huntsman', 6)}").entry
    assert "your own saves" in cal.refused(f"undo {replaced}=Mine now")
    assert f"Undoing #{replaced}" in bea("undo")
    bea(f"undo {replaced}=Oops")
    assert "last year's leaves" in bea("npc huntsman")
    for entry in (ann("hurt 1 lethal").entry, bea("hurt 1 lethal").entry):
        bea.refused(f"undo {entry}=No")


def test_an_undo_takes_neither_anothers_later_work_nor_a_parent_in_use(bea, cal):
    made = bea("npc/create hag=lost").entry
    cal("npc/create elder=hag")
    assert "extending hag" in bea.refused(f"undo {made}=Oops")
    cal("npc/set hag/description=Mine.")
    assert "needs staff" in bea.refused(f"undo/all {made}=Oops")
