"""Faults after a commit, and a clock that is put back."""

import pytest
from django.urls import reverse

from evennia_changeling.world.mechanics.prose import DAY, MINUTE
from evennia_changeling.world.models import Entry
from evennia_changeling.world.services.kernel import gmcp, journal, runtime
from evennia_changeling.world.services.ledger import audit
from tests.live.clients import PASSWORD

YEAR = 365 * DAY


def test_a_fault_after_the_commit_is_logged_and_skips_nothing(table, ann, monkeypatch):
    sent = []
    monkeypatch.setattr(journal, "_deliver", lambda *args: 1 / 0)
    monkeypatch.setattr(gmcp, "send_vitals", lambda *args, **kwargs: sent.append(args))
    monkeypatch.setattr(table, "raise_logged_errors", lambda: None)
    assert ann("stat brawl=3") == ""
    assert (ann.sheet["brawl"], len(sent), [type(error) for error in table.errors]) == (3, 1, [ZeroDivisionError])


@pytest.mark.parametrize(
    ("ready", "wound"), [("night nurse", "1 bashing"), ("courier", "1 real"), ("monster hunter", "1")]
)
def test_no_wait_outlasts_its_period_once_the_clock_is_put_back(table, ann, staff, ready, wound):
    def wait():
        return runtime.rules_for(ann.sheet).next_due(ann.sheet) - table.clock.now

    ann(f"chargen/ready {ready}")
    table.wait(YEAR)
    hurt = ann(f"hurt {wound}").entry
    period = wait()
    later = staff("xp/award Ann=1").entry
    table.wait(-YEAR)
    assert wait() == period
    staff(f"undo/all {later}=A slip")
    assert wait() == period
    staff(f"undo/all {hurt}=A slip")
    assert runtime.rules_for(ann.sheet).next_due(ann.sheet) is None
    assert list(audit.disagreements()) == []


def test_an_npc_moves_once_the_clock_is_put_back(table, ann, staff, dice):
    dice.then = lambda sides: 2
    table.wait(YEAR)
    staff("npc/spawn briarwolf")
    staff("combat/start Ann vs Briarwolf")
    table.wait(-YEAR)
    table.wait(MINUTE)
    assert Entry.objects.filter(kind="combat/npc").exists()


def test_a_password_is_changed_on_the_site(ann, browse):
    web = browse(ann)
    assert "not your present" in web.post("/account/", {"password": "x", "new-password": PASSWORD}).content.decode()
    assert "too short" in web.post("/account/", {"password": PASSWORD, "new-password": "ab"}).content.decode()
    assert web.post("/account/", {"password": PASSWORD, "new-password": "rowan-and-salt-9"}).url == "/login/"
    assert web.account.check_password("rowan-and-salt-9")
    assert web.get("/account/").status_code == 302


def test_no_page_of_the_admin_fails(ann, browse):
    from django.contrib import admin

    web = browse(ann)
    web.account.is_superuser = web.account.is_staff = True
    web.account.save()
    lists = [f"admin:{each._meta.app_label}_{each._meta.model_name}_changelist" for each in admin.site._registry]
    for name in ("admin:index", "admin:password_change", "admin:password_change_done", *lists):
        assert web.get(reverse(name), follow=True).status_code == 200, name
    assert web.post(reverse("admin:logout")).url == "/login/"
