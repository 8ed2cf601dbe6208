"""The Django app. Installing it is all that a game does to start the clock and the login notices."""

import sys
from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models.signals import post_save, pre_migrate, pre_save

from . import durability, startup

ADDED_MODULES = (
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.world.services.server.server_hooks"),
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.game.link"),
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.game.reloading"),
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.game.forgery"),
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.game.clashes"),
    ("AT_SERVER_STARTSTOP_MODULE", "evennia_changeling.game.web.watching"),
    ("INPUT_FUNC_MODULES", "evennia_changeling.game.web.inputs"),
    ("PORTAL_SERVICES_PLUGIN_MODULES", "evennia_changeling.game.portal"),
)


class ChangelingConfig(AppConfig):
    name = __package__
    label = "changeling"
    verbose_name = "Changeling"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from .services.accounts import credentials
        from .services.backups import keeping

        startup.import_inflect()
        durability.harden()
        if startup.needs_rules():
            _check_settings()
        pre_migrate.connect(keeping.before_migrating, sender=self)
        pre_save.connect(credentials.before_saving)
        post_save.connect(credentials.after_saving)
        for setting, module in ADDED_MODULES:
            modules = getattr(settings, setting)
            modules = [modules] if isinstance(modules, str) else list(modules)
            setattr(settings, setting, modules if module in modules else [*modules, module])


def _check_settings() -> None:
    from .data.rulebook import SettingError
    from .services.kernel import runtime

    try:
        runtime.check_settings()
    except SettingError as error:
        if Path(sys.argv[0]).name == "evennia":
            # Its launcher would bury this under a traceback, and blame the settings file.
            sys.exit(str(error))
        raise ImproperlyConfigured(str(error)) from None
