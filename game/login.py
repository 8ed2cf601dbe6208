"""Getting into the ready game."""

import re
from collections.abc import Generator
from typing import Any

from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default import account as account_commands
from evennia.commands.default import unloggedin
from evennia.utils.utils import class_from_module

from ..world.mechanics.errors import Refusal
from ..world.services.accounts import logins

CONNECTION_SCREEN = """
|G~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|n
  |w{name}|n
  {slogan}

  New here?    |wcreate <name> <password>|n
  Been before? |wconnect <name> <password>|n

  Once inside, try |wsheet|n, and then |wbp|n.
  With a screen reader, type |wscreenreader|n first.
|G~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~|n
"""
_NAME = re.compile(r"[^\W\d_][\w .'@+-]{1,59}")


def connection_screen() -> str:
    return CONNECTION_SCREEN.format(name=settings.SERVERNAME, slogan=settings.GAME_SLOGAN)


def name_fault(name: str) -> str | None:
    if _NAME.fullmatch(name):
        return None
    return "A name starts with a letter, and has 2 to 60 letters, digits, spaces, hyphens or apostrophes."


def is_welcome(session: Any, name: str) -> bool:
    try:
        logins.require_welcome(name, session.address)
    except Refusal as refusal:
        session.msg(f"|R{refusal}|n")
        return False
    return True


def _name_and_password(typed: str) -> list[str]:
    parts = [part.strip() for part in typed.split('"') if part.strip()]
    return parts[0].split(None, 1) if len(parts) == 1 else parts


class CmdConnect(unloggedin.CmdUnconnectedConnect):
    __doc__ = unloggedin.CmdUnconnectedConnect.__doc__

    def func(self) -> None:
        parts = _name_and_password(self.args)
        if len(parts) != 2 or is_welcome(self.caller, parts[0]):
            super().func()


class CmdPassword(account_commands.CmdPassword):
    __doc__ = account_commands.CmdPassword.__doc__

    def func(self) -> None:
        """A new password ends the account's clients, but for the telnet client that gave it."""
        before = self.account.password
        super().func()
        if self.account.password != before:
            self.session.ndb.changeling_password = self.account.password


class CmdCharCreate(account_commands.CmdCharCreate):
    __doc__ = account_commands.CmdCharCreate.__doc__

    def msg(self, text: Any = None, *args: Any, **kwargs: Any) -> None:
        """Evennia's sends its list of errors as it is."""
        super().msg(" ".join(map(str, text)) if isinstance(text, list) else text, *args, **kwargs)


class CmdCreate(unloggedin.CmdUnconnectedCreate):
    __doc__ = unloggedin.CmdUnconnectedCreate.__doc__

    def func(self) -> Generator[str, str, None]:
        """As Evennia's, but it goes on to log the new account in."""
        session = self.caller
        parts = _name_and_password(self.args)
        if len(parts) != 2:
            session.msg("Type it as: create <name> <password>")
            return
        accounts = class_from_module(settings.BASE_ACCOUNT_TYPECLASS)
        name, password = accounts.normalize_username(parts[0]), parts[1]
        if fault := logins.new_name_fault(name) or name_fault(name):
            session.msg(fault)
            return
        answer = yield f"You want to create an account '{name}', with that password.\nIs this what you intended? [Y]/N?"
        if answer.strip().lower() in ("n", "no"):
            session.msg("Nothing was created.")
            return
        account, errors = accounts.create(username=name, password=password, ip=session.address, session=session)
        if not account:
            session.msg("|r" + "\n".join(errors) + "|n")
            return
        session.msg(f"A new account '{name}' was created. Welcome! Next time: connect {name} <password>")
        session.sessionhandler.login(session, account)


class CmdAlreadyConnected(Command):
    """Clients send `connect` by habit; without this, the password would be echoed in an error."""

    key = "connect"
    auto_help = False

    def func(self, **kwargs: Any) -> None:
        self.msg("You are already connected. To play someone else, quit first.")
        self.execute_cmd("look")
