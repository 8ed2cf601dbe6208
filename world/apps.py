"""The Django app. Installing it is all that a game does to start the clock and the login notices."""

from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

HOOKS = f"{__package__}.services.server_hooks"


class ChangelingConfig(AppConfig):
    name = __package__
    label = "changeling"
    verbose_name = "Changeling"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from .data.rulebook import SettingError
        from .services import runtime

        try:
            runtime.check_settings()
        except SettingError as error:
            raise ImproperlyConfigured(str(error)) from None
        modules = settings.AT_SERVER_STARTSTOP_MODULE
        modules = [modules] if isinstance(modules, str) else list(modules)
        settings.AT_SERVER_STARTSTOP_MODULE = modules if HOOKS in modules else [*modules, HOOKS]
