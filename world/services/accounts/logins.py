"""Limits on wrong passwords, such that a guesser shuts out nobody but themselves."""

import re
import unicodedata
from typing import Any

from django.conf import settings
from evennia import settings_default
from evennia.accounts.accounts import LOGIN_THROTTLE
from evennia.accounts.models import AccountDB
from evennia.server.throttle import Throttle
from evennia.utils import logger
from evennia.utils.utils import class_from_module

from ...mechanics.errors import NotAllowed
from . import credentials

_FROM_ONE_ADDRESS = Throttle(name="changeling-pair", limit=5, timeout=settings.LOGIN_THROTTLE_TIMEOUT)
_FROM_ANYWHERE = Throttle(name="changeling-account", limit=20, timeout=settings.LOGIN_THROTTLE_TIMEOUT)
_KNOWN = "changeling_known_addresses"
_KNOWN_LIMIT = 10
_CAUSE = "Too many authentication failures."


def require_welcome(name: str, address: Any) -> None:
    credentials.take_up_new_passwords()
    address, account = _plain(address), _account(name)
    wait = "Try again in a few minutes."
    if LOGIN_THROTTLE.check(address) or (account and _FROM_ONE_ADDRESS.check(_pair(account, address))):
        raise NotAllowed(f"There have been too many wrong passwords from your address. {wait}")
    if account and _FROM_ANYWHERE.check(account.id) and address not in account.attributes.get(_KNOWN, ()):
        raise NotAllowed(f"There have been too many wrong passwords for that account. {wait}")
    if class_from_module(settings.BASE_ACCOUNT_TYPECLASS).is_banned(username=name, ip=address):
        raise NotAllowed("That name or address is banned from this game.")


def note_wrong_password(name: str, address: str) -> None:
    """On the site. `connect` logs its own, and counts them by address."""
    logger.log_sec(f"Authentication Failure: {name!r} (IP: {address}).")
    LOGIN_THROTTLE.update(address, _CAUSE)
    if account := _account(name):
        note_failure(account, address)


def note_failure(account: Any, address: Any) -> None:
    _FROM_ONE_ADDRESS.update(_pair(account, _plain(address)), _CAUSE)
    _FROM_ANYWHERE.update(str(account.id), _CAUSE)


def note_success(account: Any, address: Any) -> None:
    """Where its owner has logged in from stays open to them while strangers guess."""
    address, known = _plain(address), list(account.attributes.get(_KNOWN, ()))
    _FROM_ONE_ADDRESS.remove(_pair(account, address))
    if address not in known:
        account.attributes.add(_KNOWN, [*known, address][-_KNOWN_LIMIT:])


def _account(name: str) -> Any:
    return AccountDB.objects.filter(username__iexact=name.replace("\0", "")).first()


def _pair(account: Any, address: str) -> str:
    return f"{account.id}@{address}"


def _plain(address: Any) -> str:
    """SSH gives the port too."""
    return str(address[0] if isinstance(address, tuple | list) else address)


def name_rule() -> str:
    """Evennia's own, in words. A game with other validators words its own refusals."""
    is_stock = settings.AUTH_USERNAME_VALIDATORS == settings_default.AUTH_USERNAME_VALIDATORS
    return "A name is one word of 3 to 30 letters, with no accents or apostrophes." * is_stock


def new_name_fault(name: str) -> str:
    if not name_rule() or re.fullmatch(r"[A-Za-z0-9_.@+-]{3,30}", name):
        return ""
    plain = "".join(re.findall(r"[A-Za-z0-9-]", unicodedata.normalize("NFKD", name)))[:30]
    return name_rule() + f" {plain} would do." * (len(plain) >= 3 and plain[0].isalpha())
