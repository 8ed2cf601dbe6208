"""For the ready game."""

from typing import Any

from evennia.web.utils.middleware import SharedLoginMiddleware


class SharedLogin(SharedLoginMiddleware):
    """Evennia's writes a session at every request. This logs the site in after a typed `connect`, and no more."""

    def __call__(self, request: Any) -> Any:
        if request.session.get("webclient_authenticated_uid") and not request.user.is_authenticated:
            self.make_shared_login(request)
        return self.get_response(request)
