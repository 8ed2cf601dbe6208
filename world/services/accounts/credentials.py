"""API keys, and all that a new password must end. Any process may change one, so this needs no running game."""

import secrets
from typing import Any

import evennia
from django.contrib.auth import SESSION_KEY, get_user_model
from django.contrib.sessions.models import Session
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from ...mechanics.words import as_number
from ...models import ApiKey, PasswordChange

_LOGINS = (SESSION_KEY, "webclient_authenticated_uid")
"""Where a browser's session names its account: for the site, and for Evennia's websocket."""


def api_key(account: int) -> str:
    """It lets a bot read what the account may read."""
    key, _ = ApiKey.objects.get_or_create(account=account, defaults={"secret": secrets.token_hex(20)})
    return f"{account}.{key.secret}"


def revoke_api_key(account: int) -> None:
    ApiKey.objects.filter(account=account).delete()


def owner_of(key: str) -> Any:
    id, _, secret = key.partition(".")
    stored = ApiKey.objects.filter(account=id).first() if id.isascii() and id.isdigit() and len(id) < 10 else None
    if stored is None or not constant_time_compare(secret, stored.secret):
        return None
    return get_user_model().objects.filter(pk=id).first()


def feed_key(account: int) -> str:
    """It reads the calendar and nothing else, and goes with the API key."""
    return f"{account}.{salted_hmac('changeling.calendar', api_key(account)).hexdigest()}"


def is_feed_key(key: str) -> bool:
    id = as_number(key.partition(".")[0]) or 0
    is_known = (
        ApiKey.objects.filter(account=id).exists() and get_user_model().objects.filter(pk=id, is_active=True).exists()
    )
    return bool(is_known and constant_time_compare(key, feed_key(id)))


def before_saving(instance: Any, **kwargs: Any) -> None:
    """Django keeps `_password` for a new password, and not for the same one hashed anew after an upgrade."""
    accounts = get_user_model()
    if not isinstance(instance, accounts):
        return
    if instance._password is None:
        # Saving it would write the old password back.
        if _is_the_game() and PasswordChange.objects.filter(account=instance.pk).exists():
            _read_password(instance)
        return
    if not accounts.objects.filter(pk=instance.pk).exclude(password=instance.password).exists():
        return
    revoke_api_key(instance.pk)
    browsers = Session.objects.filter(expire_date__gt=timezone.now()).iterator()
    Session.objects.filter(pk__in=[each.pk for each in browsers if _is_logged_in(each, instance.pk)]).delete()
    if _is_the_game():
        from twisted.internet import reactor

        reactor.callFromThread(_hang_up, instance)
    else:
        instance._changeling_has_new_password = True


def after_saving(instance: Any, **kwargs: Any) -> None:
    if vars(instance).pop("_changeling_has_new_password", False):
        PasswordChange.objects.create(account=instance.pk)


def take_up_new_passwords() -> None:
    """As from `evennia changepassword`."""
    for change in PasswordChange.objects.all():
        account = get_user_model().objects.filter(pk=change.account).first()
        if account is not None:
            _read_password(account)
            _hang_up(account)
        change.delete()


def _read_password(account: Any) -> None:
    account.password = get_user_model().objects.values_list("password", flat=True).get(pk=account.pk)


def _is_the_game() -> bool:
    return evennia.EVENNIA_SERVER_SERVICE is not None and bool(evennia.EVENNIA_SERVER_SERVICE.running)


def _is_logged_in(browser: Any, account: int) -> bool:
    stored = browser.get_decoded()
    return any(str(stored.get(key)) == str(account) for key in _LOGINS)


def _hang_up(account: Any) -> None:
    for session in account.sessions.all():
        # A host's telnet clients are its own business.
        is_web = session.protocol_key.startswith(("websocket", "webclient", "ajax"))
        if is_web or getattr(session, "ends_with_password", False):
            session.msg("Your password was changed. Log in again with the new one.")
            evennia.SESSION_HANDLER.disconnect(session)
