"""What this game calls our commands, and saying so in hints and help."""

import re
from collections.abc import Collection
from functools import cache

from django.conf import settings
from django.core.signals import setting_changed

from ...data.rulebook import SettingError
from ...mechanics.pages import Page
from ...mechanics.texts import each_text

SETTING = "CHANGELING_COMMANDS"
ALL = "*"
_NAME = re.compile(r"[+@&]?[a-z][a-z0-9-]{0,29}")
_BEFORE_A_SWITCH = r"(?<![\w/+@&.-]){0}(?=/)"

_renamed: dict[str, str] = {}


@cache
def wishes() -> dict[str, str | None]:
    given = getattr(settings, SETTING, {})
    example = 'such as {"roll": "+roll", "health": None}, or {"*": "+"} for a prefix on all'
    if not isinstance(given, dict):
        raise SettingError(f"{SETTING} must be a dict, {example}.")
    for key, name in given.items():
        is_name = isinstance(name, str) and _NAME.fullmatch(f"{name}x" if key == ALL else name)
        if not is_name and (name is not None or key == ALL):
            raise SettingError(f"{SETTING}[{key!r}] is {name!r}. Give one word in small letters, or None, {example}.")
    return given


def for_command(key: str, aliases: Collection[str], *, is_taken: bool = False) -> tuple[str | None, list[str]]:
    """Its name and aliases in this game. One that is given a name of its own has no aliases."""
    prefix = wishes().get(ALL) or "+" * is_taken
    name = wishes().get(key, prefix + key)
    if name not in (None, key):
        _renamed[key] = str(name)
    return name, [] if key in wishes() else [prefix + alias for alias in aliases]


def in_page(page: Page) -> Page:
    return each_text(page, in_text) if _renamed else page


def in_html(html: str) -> str:
    return _with_names(html, _BEFORE_A_SWITCH)


def in_text(text: str) -> str:
    """Only where it must be a command: before a switch, in quotes, after `help` or `see`, or as a usage."""
    return _with_names(
        text, rf"{_BEFORE_A_SWITCH}|(?:(?<=help )|(?<=[Ss]ee )|(?<=(?<!\w)')|(?<=  )|(?<=as: )){{0}}(?![\w-])"
    )


def _with_names(text: str, pattern: str) -> str:
    if not _renamed:
        return text
    return re.sub(pattern.format(f"(?:{'|'.join(_renamed)})"), lambda found: _renamed[found[0]], text)


def _forget(setting: str, **kwargs: object) -> None:
    if setting == SETTING:
        wishes.cache_clear()
        _renamed.clear()


setting_changed.connect(_forget)
