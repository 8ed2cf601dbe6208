"""Every command and switch, with seeded junk after it."""

import random

import pytest

from evennia_changeling.commands.cmdsets import all_commands
from evennia_changeling.commands.company.base import CompanyCommand
from evennia_changeling.commands.company.cmdset import CompanyCmdSet
from evennia_changeling.world.models import Entry, RecordRow
from evennia_changeling.world.services.fights import pages
from evennia_changeling.world.services.homebrew import jobs
from evennia_changeling.world.services.ledger import audit

FRAGMENTS = (
    *("Ann", "Bob", "me", "here", "all", "wits", "pool", "lethal", "mild", "shaken", "willpower", "lost", "page"),
    *("Ann=", "Bob=", "Ann/", "knife", "thug", "hopscotch", "climb", "fall", "feet=", "realms=", "attack", "glamour"),
    *("=", "=", "/", ",", "+", "-", " ", " ", " vs ", " for ", ":", "(", '"', "|/", "{", "#", "\0", "²", "é", "%r"),
    *("0", "1", "2", "7", "99", "9" * 30),
)


QUICK = [("lost", False, 2)]
THOROUGH = [(ruleset, fighting, 6) for ruleset in ("lost", "dreaming", "skirmish") for fighting in (False, True)]


@pytest.mark.parametrize(
    ("ruleset", "fighting", "tries"), [*QUICK, *(pytest.param(*each, marks=pytest.mark.slow) for each in THOROUGH)]
)
def test_nothing_is_raised_and_nothing_changes_without_an_entry(
    table, ann, bob, staff, dice, monkeypatch, ruleset, fighting, tries
):
    monkeypatch.setattr(jobs, "start", lambda builder, job: None)
    dice.run_free()
    chance = random.Random(f"{ruleset} {fighting}")
    for player in (ann, bob, staff):
        player(f"chargen {ruleset}")
    company = [each for each in CompanyCmdSet().commands if isinstance(each, CompanyCommand)]
    forms = [
        f"{command.key}{'/' * bool(word)}{word}"
        for command in (*all_commands(), *company)
        for word in ("", *command.handlers, *getattr(command, "known_switches", ()))
    ] + [f"combat/{move}" for move in pages.move_names(ann.character)]

    def state():
        return table.sheets(), list(RecordRow.objects.order_by("pk").values_list("state", "void"))

    for form in forms:
        if fighting:
            staff("combat/start Ann vs Bob")
        for player in chance.choices([ann, bob, staff], k=tries):
            line = f"{form} {''.join(chance.choices(FRAGMENTS, k=chance.randrange(6)))}"
            entries, before = Entry.objects.count(), state()
            assert player(line).strip(), line
            assert state() == before or Entry.objects.count() > entries, line
    assert list(audit.disagreements()) == []
