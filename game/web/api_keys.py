"""A key lets a bot read what an account may read, without its password. Changing the password revokes it."""

from typing import Any

from django.contrib.auth import get_user_model
from django.utils.crypto import constant_time_compare, salted_hmac


def issue(account: Any) -> str:
    proof = salted_hmac("changeling.api.1", f"{account.pk} {account.password}", algorithm="sha256")
    return f"{account.pk}.{proof.hexdigest()[:40]}"


def owner_of(key: str) -> Any:
    id = key.partition(".")[0]
    if not (id.isascii() and id.isdigit() and len(id) < 10):
        return None
    account = get_user_model().objects.filter(pk=id).first()
    return account if account and constant_time_compare(key, issue(account)) else None
