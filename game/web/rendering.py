"""Our templates have an engine of their own, so that a host game needs no setting for them."""

import re
import secrets
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from django.template import Context, Engine, Library
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe

from ...world.display.html import html
from ...world.mechanics.creation import Spending
from ...world.mechanics.pages import Page, words_of
from ...world.mechanics.sheet import Sheet
from ...world.services.accounts.logins import name_rule
from ...world.services.ledger import ledger
from .wording import as_label, for_controls

register = Library()
register.filter(for_controls)
register.filter(as_label)
register.simple_tag(name_rule)


@register.filter
def drawn(page: Page, level: int = 3) -> Any:
    return mark_safe(html(page, level=level))


@register.filter
def linked(page: Page) -> Any:
    """With each entry's number leading to its page."""
    return mark_safe(html(page, level=3, entries=reverse("changeling:ledger")))


@register.filter
def words(text: str) -> Any:
    return drawn([words_of(text)])


@register.filter
def fields(sheet: Sheet) -> dict[str, Any]:
    """A template would take `sheet.name` for the trait `sheet["name"]`."""
    return vars(sheet)


@register.filter
def when(moment: datetime | float) -> str:
    return ledger.when(moment if isinstance(moment, datetime) else datetime.fromtimestamp(moment, UTC))


@cache
def _engine() -> Any:
    return Engine(dirs=[str(Path(__file__).with_name("templates"))], builtins=[__name__])


def fragment(template: str, /, **values: Any) -> str:
    return str(_engine().get_template(f"{template}.html").render(Context(values, use_l10n=False)))


@register.filter
def as_id(key: str) -> str:
    return quote(key, safe="").replace("%", "_")


@register.filter
def remaining(line: Spending) -> str:
    left = line.allowed - line.spent
    if left < 0 and line.freebies_cover:
        return f"{-left} more, by freebies"
    if line.is_optional and left >= 0:
        return f"{line.spent}, of up to {line.allowed}"
    return f"{left} left" if left > 0 else f"{-left} over" if left else "done"


@register.simple_tag
def press() -> Any:
    """For a plain form that must not be done twice."""
    return format_html('<input type="hidden" name="press" value="{}">', secrets.token_hex(16))


@register.filter
def with_breaks(text: str) -> str:
    return re.sub(r"%%|%[rR]", lambda code: code[0] if code[0] == "%%" else "\n", text)
