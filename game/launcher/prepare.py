"""Checks the settings and readies the database. It runs in the game folder, and reports in JSON lines."""

import json
import os
import secrets
import socket
import sys
import time
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection

from . import inside
from .errors import LaunchError

_REPORTS = os.fdopen(os.dup(1), "w", buffering=1)


def report(**message: Any) -> None:
    print(json.dumps(message), file=_REPORTS)


def main() -> int:
    os.dup2(2, 1)
    try:
        with inside.in_plain_words():
            report(stage="Checking the settings")
            inside.load_settings()
            _require_free_ports()
            report(sqlite=os.path.abspath(inside.database_name()) if connection.vendor == "sqlite" else None)
            _migrate()
            _first_start()
            _warn()
    except LaunchError as error:
        report(error=str(error))
        return 1
    finally:
        if settings.configured:
            django.db.connections.close_all()
    host = settings.TELNET_INTERFACES[0]
    report(
        telnet=[host, settings.TELNET_PORTS[0]],
        web=[settings.WEBSERVER_INTERFACES[0], settings.WEBSERVER_PORTS[0][0]],
    )
    return 0


def _require_free_ports() -> None:
    wanted = [(settings.AMP_INTERFACE, settings.AMP_PORT)]
    if settings.TELNET_ENABLED:
        wanted = [(host, port) for host in settings.TELNET_INTERFACES for port in settings.TELNET_PORTS] + wanted
    for outer, inner in settings.WEBSERVER_PORTS if settings.WEBSERVER_ENABLED else ():
        wanted += [*((host, outer) for host in settings.WEBSERVER_INTERFACES), ("127.0.0.1", inner)]
        wanted.append((settings.WEBSOCKET_CLIENT_INTERFACE, settings.WEBSOCKET_CLIENT_PORT))
    for host, port in wanted:
        with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            try:
                probe.bind((host, port))
            except OSError as error:
                if "in use" in str(error):
                    cure = "Stop what is using it, or choose another range with --port."
                    raise LaunchError(f"Port {port} on {host} is already in use. {cure}") from None
                raise LaunchError(
                    f"Cannot listen on {host} port {port}: {error.strerror}. Check --host and --port."
                ) from None


def _migrate() -> None:
    from ...world.services.backups import keeping, last_used

    last_used.require_no_fallback()
    if connection.vendor == "sqlite":
        Path(inside.database_name()).touch()
        Path(inside.database_name()).chmod(0o600)
    if is_new := "django_migrations" not in connection.introspection.table_names():
        keeping.require_not_lost()
    if inside.has_unapplied_migrations():
        report(stage="Creating the database (only this once)" if is_new else "Backing up and upgrading the database")
        _use_wal()
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    _use_wal()


def _use_wal() -> None:
    """One sync for a commit, and readers hold up no writer. The launcher turns it off again as it stops."""
    if connection.vendor == "sqlite":
        connection.cursor().execute("PRAGMA journal_mode=WAL")


def _first_start() -> None:
    """Evennia would do this in a running server and then restart it, with logins hanging meanwhile."""
    import evennia
    from evennia.server.models import ServerConfig

    if ServerConfig.objects.conf("last_initial_setup_step") in ("done", -1):
        _collect_static()
        return
    report(stage="Building the starting world")
    evennia._init()
    from evennia.server import initial_setup

    with django.db.transaction.atomic():
        announcement = _create_admin()
        initial_setup.create_objects()
        initial_setup.at_initial_setup()
        ServerConfig.objects.conf("server_epoch", time.time())
        ServerConfig.objects.conf("last_initial_setup_step", "done")
    report(notice=announcement)
    _collect_static()


def _warn() -> None:
    import evennia

    evennia._init()
    from ...world.services.backups import last_used
    from ...world.services.characters import data_in_use
    from .. import clashes

    for warning in filter(None, [last_used.unused_url(), *clashes.found()]):
        report(notice=f"Warning: {warning}")
    if found := data_in_use.losses():
        report(
            notice="\n".join(["Warning: data that is in use is gone.", *data_in_use.summary(found), data_in_use.CURE])
        )


def _collect_static() -> None:
    call_command("collectstatic", interactive=False, verbosity=0, skip_checks=True)


def _create_admin() -> str:
    from evennia.accounts.models import AccountDB

    from ..login import name_fault

    if existing := AccountDB.objects.filter(pk=1).first():
        return f"The admin is {existing.username}."
    name = os.environ.get("EVENNIA_SUPERUSER_USERNAME") or "admin"
    if fault := name_fault(name):
        raise LaunchError(f"EVENNIA_SUPERUSER_USERNAME is {name!r}. {fault}")
    given = os.environ.get("EVENNIA_SUPERUSER_PASSWORD")
    password = given or secrets.token_hex(8)
    AccountDB.objects.create_superuser(name, os.environ.get("EVENNIA_SUPERUSER_EMAIL", ""), password, id=1)
    # Evennia needs that id, and PostgreSQL's counter does not notice one that was given by hand.
    with connection.cursor() as cursor:
        for statement in connection.ops.sequence_reset_sql(no_style(), [AccountDB]):
            cursor.execute(statement)
    if given:
        return f"The admin is {name}, with the password from EVENNIA_SUPERUSER_PASSWORD."
    return f"The admin logs in with: connect {name} {password}\nKeep that password. It is shown only this once."


if __name__ == "__main__":
    sys.exit(main())
