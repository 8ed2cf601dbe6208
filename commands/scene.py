"""Scenes."""

import re

from ..world.display.markdown import markdown
from ..world.mechanics.pages import Page
from ..world.mechanics.words import number
from ..world.services import board
from ..world.services.kernel import delivery, guises
from ..world.services.scenes import scene_log, scenes
from .base import RulesCommand, switch
from .parsing import serial


class CmdScene(RulesCommand):
    """
    A scene: a storyteller, a room, and a log.

    Usage:
      scene                           the one here
      scene/log [number] [page=<n>]   poses, speech and rolls, in order
      scene/export [number]           the same, as Markdown to copy
      scene/list                      the scenes that you attended
      scene/join, scene/leave         when a player is the storyteller

    Storytellers:
      scene/start [title]             staff only
      scene/lend <name>               staff: let a player run this one
      scene/board                     everyone's state, and what they owe
      scene/share [number]            let all who attended read all of it;
                                      scene/unshare takes that back
      scene/stop [number]

    A log shows you only what you were there for, and were allowed to see;
    whispers and pages are never in it. A player who was lent a scene can see
    and act on only those who join it, and has a budget of XP.

    Examples:
      scene/start The masque at Thornhall
      scene/log 12 page=1
    """

    key = "scene"

    def bare(self) -> Page:
        self.no_arguments()
        return scenes.show(self.caller)

    @switch("start")
    def start(self) -> None:
        scenes.start(self.caller, self.text)

    @switch("lend")
    def lend(self) -> None:
        if not self.text:
            raise self.usage("scene/lend <name>")
        scenes.lend(self.caller, self.find(self.text))

    @switch("join")
    def join(self) -> None:
        self.no_arguments()
        scenes.join(self.caller)

    @switch("leave")
    def leave(self) -> None:
        self.no_arguments()
        scenes.leave(self.caller)

    @switch("stop", "end")
    def stop(self) -> None:
        scenes.stop(self.caller, serial(self.text, "scene") if self.text else None)

    @switch("share", "unshare")
    def share(self) -> None:
        scenes.share(self.caller, serial(self.text, "scene") if self.text else None, shared=self.switches[0] == "share")

    @switch("board")
    def show_board(self) -> Page:
        return board.show(self.caller)

    @switch("list")
    def show_list(self) -> Page:
        return scenes.show_list(self.caller)

    @switch("log")
    def log(self) -> Page:
        return scene_log.show(self.caller, *self._scene_and_page())

    @switch("export")
    def export(self) -> None:
        page = guises.as_read_by(self.caller, scene_log.export(self.caller, *self._scene_and_page()))
        delivery.send(self.caller, markdown(page), self.session)

    def _scene_and_page(self) -> tuple[int | None, int | None]:
        which, *page = re.split(r"(?i)\bpage\s*=?", self.text, maxsplit=1)
        return (
            serial(which, "scene") if which.strip() else None,
            number(page[0], "The page", 1, 100_000) if page else None,
        )
