"""Evennia's Portal or Server, run in the foreground as a child of `changeling serve`."""

import os
import signal
import sys
from typing import Any

from django.conf import settings
from twisted.scripts import twistd

from . import inside
from .errors import LaunchError
from .folder import evennia_home
from .serve import CAUSE, READY_PIPE

_SCRIPTS = {"portal": "server/portal/portal.py", "server": "server/server.py"}


def _tell_portal_who_is_played(session: Any, **kwargs: Any) -> None:
    """Evennia does this only as it reloads, so after a crash everyone would be out of character."""
    from twisted.internet import reactor

    def tell() -> None:
        session.sessionhandler.session_portal_partial_sync({session.sessid: {"puid": session.puid}})

    reactor.callLater(0, tell)


def at_server_start() -> None:
    import evennia
    from evennia.server import signals
    from twisted.internet import reactor

    signals.SIGNAL_OBJECT_POST_PUPPET.connect(_tell_portal_who_is_played)
    signals.SIGNAL_OBJECT_POST_UNPUPPET.connect(_tell_portal_who_is_played)

    def shut_down(*_: Any) -> None:
        reactor.callFromThread(evennia.SESSION_HANDLER.portal_shutdown)

    # By default SIGTERM would end the Server without running its shutdown hooks.
    signal.signal(signal.SIGTERM, shut_down)
    reactor.callLater(0, os.write, int(os.environ[READY_PIPE]), b"!")


def _supervise_portal() -> None:
    import django

    django.setup()
    from evennia.server.portal.amp_server import AMPServerProtocol
    from twisted.internet import reactor
    from twisted.internet.task import LoopingCall

    launcher = os.getppid()

    def follow_launcher() -> None:
        """If the launcher was killed outright, nothing else would ever stop the game."""
        import evennia

        if os.getppid() != launcher:
            watch.stop()
            link = evennia.EVENNIA_PORTAL_SERVICE.amp_protocol
            if link is not None:
                link.stop_server(mode="shutdown")
            reactor.callLater(2, reactor.stop)

    # After a reload it is the launcher that starts the next Server.
    AMPServerProtocol.start_server = lambda self, command: None
    watch = LoopingCall(follow_launcher)
    reactor.callWhenRunning(watch.start, 1)


def main(role: str) -> None:
    observer = f"evennia.utils.logger.Get{role.title()}LogObserver"
    # Evennia writes no log file if it sees "--nodaemon" spelt out.
    sys.argv = [
        "twistd",
        "-n",
        "--pidfile=",
        f"--python={evennia_home() / _SCRIPTS[role]}",
        f"--logger={observer}",
    ]
    if role == "portal":
        _supervise_portal()
    else:
        try:
            with inside.in_plain_words():
                inside.load_settings()
        except LaunchError as error:
            sys.exit(f"{CAUSE}{error}")
        hooks = settings.AT_SERVER_STARTSTOP_MODULE
        settings.AT_SERVER_STARTSTOP_MODULE = [*([hooks] if isinstance(hooks, str) else hooks), __spec__.name]
    twistd.run()


if __name__ == "__main__":
    main(sys.argv[1])
