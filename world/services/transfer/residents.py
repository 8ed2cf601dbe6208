"""The game's player characters, and making those who move in."""

from collections import Counter
from typing import Any

from django.conf import settings
from evennia.accounts.models import AccountDB
from evennia.comms.models import ChannelDB
from evennia.objects.models import ObjectDB
from evennia.utils.ansi import strip_ansi
from evennia.utils.create import create_account
from evennia.utils.utils import class_from_module

from ...mechanics.errors import Refusal
from ...mechanics.words import NAME_LIMIT, fold
from ..kernel import people, sheet_store
from ..kernel.people import Character

_NEW = ("imported", "changeling")


def join_channels_if_new(account: Any) -> None:
    """At its first login, since a running game would not see a subscription that an import made."""
    if account.tags.has(*_NEW):
        for channel in filter(None, (ChannelDB.objects.get_channel(each["key"]) for each in settings.DEFAULT_CHANNELS)):
            if channel.access(account, "listen"):
                channel.connect(account)
        account.tags.remove(*_NEW)


class Residents:
    def __init__(self) -> None:
        kinds = [path for path, each in people.typeclasses().items() if not people.is_npc(each)]
        self.characters: list[Character] = list(ObjectDB.objects.filter(db_typeclass_path__in=kinds).order_by("pk"))
        self._named: dict[str, list[Character]] = {}
        for character in self.characters:
            self._named.setdefault(fold(character.key), []).append(character)
        self._accounts = {fold(account.username): account for account in AccountDB.objects.all()}
        # `account.characters` would write, behind the back of a running game.
        self.owners: dict[int, str] = {
            character.id: account.username
            for account in self._accounts.values()
            for character in account.attributes.get("_playable_characters") or ()
            if character
        }
        self._slots_used = Counter(map(fold, self.owners.values()))

    def named(self, name: str, account: str = "", namesake: int = 0) -> Character | None:
        """Of several, the one on that account; or else the first, second and so on, as an export lists them."""
        found = self._named.get(fold(name), [])
        if len(found) <= 1:
            return found[0] if found and namesake <= 1 else None
        theirs = [each for each in found if fold(self.owners.get(each.id, "")) == fold(account)]
        if len(theirs) == 1 and (account or namesake):
            return theirs[0]
        listed = self.worth_exporting(found)
        if not namesake and len(listed) == 1:
            return listed[0]
        if not 0 < namesake <= len(listed) or listed[namesake - 1] not in theirs:
            raise Refusal(f"The game has {len(found)} characters called {name}. Name the account, or rename one.")
        return listed[namesake - 1]

    def worth_exporting(self, characters: list[Character]) -> list[Character]:
        """Not a host's shopkeeper whom the rules have never touched."""
        stored = sheet_store.rows_of(people.ids(characters))
        logged_out = {each.id for each in characters if each.id in self.owners and not each.db_location_id}
        return [each for each in characters if each.id in stored or each.id in logged_out or people.is_played(each)]

    def has_account(self, name: str) -> bool:
        return fold(name) in self._accounts

    def reserve(self, name: str, account: str) -> None:
        """Check that such a character could be made. With no account named, it gets a new one of its own name."""
        typeclass = class_from_module(settings.BASE_CHARACTER_TYPECLASS)
        for each in filter(None, (name, account)):
            if len(each) > NAME_LIMIT or not each[0].isalpha() or set(each) & set('|{}$=,/"'):
                raise Refusal(f"A name starts with a letter, and has at most {NAME_LIMIT} letters and plain signs.")
        if fault := typeclass.validate_name(name):
            raise Refusal(strip_ansi(fault))
        if not account and self.has_account(name):
            raise Refusal(f"An account called {name} exists. If this character is theirs, name it as the account.")
        self._slots_used[fold(account or name)] += 1
        is_unlimited = self.has_account(account) and self._accounts[fold(account)].check_permstring("Developer")
        if not is_unlimited and self._slots_used[fold(account or name)] > (settings.MAX_NR_CHARACTERS or float("inf")):
            raise Refusal(
                f"The account {account or name} would have more than {settings.MAX_NR_CHARACTERS} characters. "
                "Raise MAX_NR_CHARACTERS in the settings, or name no account."
            )

    def create(self, name: str, account_name: str) -> Character:
        account = self._accounts.get(fold(account_name)) or self._new_account(account_name)
        start = ObjectDB.objects.get_id(settings.START_LOCATION)
        character, errors = account.create_character(key=name, location=None, permissions=["Player"])
        if character is None:
            raise Refusal(f"{name} could not be created: {strip_ansi(' '.join(map(str, errors)))}")
        character.db.prelogout_location = start
        return character

    def _new_account(self, name: str) -> Any:
        account = create_account(name, None, None, permissions=settings.PERMISSION_ACCOUNT_DEFAULT)
        account.set_unusable_password()
        account.save()
        account.tags.add(*_NEW)
        self._accounts[fold(name)] = account
        return account
