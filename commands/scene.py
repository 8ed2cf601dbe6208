"""Scenes."""

import re
from typing import Any

from ..world.display.markdown import markdown
from ..world.mechanics.pages import Page
from ..world.mechanics.words import yes_or_no
from ..world.mechanics.writing import SPEECH_LIMIT
from ..world.services import board
from ..world.services.company import events
from ..world.services.kernel import delivery, guises
from ..world.services.rolls import rolls
from ..world.services.scenes import ending, pose_order, scene_log, scenes, sharing, slow_scenes, speaking
from .base import RulesCommand, switch
from .dice import plain_request
from .parsing import numbered_text, page_number, serial, when_and_about


class CmdScene(RulesCommand):
    """
    Play a scene, with a log that you can read back and publish.

    Usage:
      scene                           the one here
      scene/start [title]             anyone can; it gives no power over others
      scene/order                     who poses next; scene/pass steps out of
                                      the order, and scene/nudge off is quieter
      scene/decline [number]          keep out of its log; scene/logged undoes
      scene/stop [number]
      scene/list [page]               the scenes that you attended
      scene/log [number] [all] [page=<n>]
      scene/export [number] [all]     the same, as Markdown to copy
      scene/title [number=]<title>
      scene/share [number]            agree to publish it. Once it is over and
                                      all in it agree, it is on the website;
                                      scene/unshare takes it down
      scene/schedule <title>=<when>   put one on the calendar: see help events

    A slow scene goes on for days, in a room of its own. You are shown what
    you missed, and can play it from anywhere, or from its web page:
      scene/slow [title]              begin one, or slow down the one here
      scene/invite [number=]<names>
      scene/join [number], scene/leave [number]
      scene/pose [number=]<text>      also scene/emit, /say, /ooc and /roll
      scene/go [number], scene/back   to its room, where all commands work

    Storytellers:
      scene/lend <name>               staff: let a player run this one. They
                                      act only on those who scene/join
      scene/board                     everyone's state, and what they owe

    A log shows what you were there for, as a story: 'all' adds remarks,
    bookkeeping and what was undone. Whispers and pages are never in it. A
    storyteller's scene/share also opens all of it to all who attended.

    Examples:
      scene/start The masque at Thornhall
      scene/pose 12=sets down the cup.%r%t"Well?"
    """

    key = "scene"
    aliases = ["scenes"]
    takes_prose = True
    line_limit = SPEECH_LIMIT

    def bare(self) -> Page:
        return self.log() if self.text else scenes.show(self.caller)

    @switch("start")
    def start(self) -> None:
        scenes.start(self.caller, self.text)

    @switch("slow", "async")
    def slow(self) -> None:
        slow_scenes.begin(self.caller, self.text)

    @switch("title")
    def retitle(self) -> None:
        scenes.retitle(self.caller, *numbered_text(self.text))

    @switch("schedule")
    def schedule(self) -> None:
        if "=" not in self.text:
            raise self.usage("scene/schedule <title>=<when>[/<about it>]")
        events.create(self.caller, self.sides()[0], *when_and_about(self.sides()[1]))

    @switch("lend")
    def lend(self) -> None:
        if not self.text:
            raise self.usage("scene/lend <name>")
        scenes.lend(self.caller, self.find(self.text))

    @switch("invite")
    def invite(self) -> None:
        number, names = numbered_text(self.text)
        slow_scenes.invite(self.caller, number, self.find_audience(names))

    @switch("join")
    def join(self) -> Page | None:
        scene = scene_log.find_running(self.caller, self._number())
        if scene.slow and self.caller.id not in scene.cast:
            return slow_scenes.join(self.caller, scene)
        scenes.join(self.caller, scene)
        return None

    @switch("leave")
    def leave(self) -> None:
        scenes.leave(self.caller, self._number())
        slow_scenes.see_out(self.caller)

    @switch("go")
    def go(self) -> None:
        slow_scenes.go(self.caller, self._number())

    @switch("back")
    def back(self) -> None:
        slow_scenes.back(self.caller)

    @switch("pose", "emit", "say", "ooc")
    def speak(self) -> None:
        number, text = numbered_text(self.text)
        form: Any = self.switches[0]
        said = speaking.form_of(text, form) if form in ("pose", "emit") and text[:1] in (":", ";") else (form, text)
        speaking.speak_in(self.caller, scene_log.find_running(self.caller, number), *said)

    @switch("roll")
    def roll(self) -> None:
        number, text = numbered_text(self.text)
        room = speaking.room_for(self.caller, scene_log.find_running(self.caller, number))
        rolls.roll(self.caller, self.caller, plain_request(text), room=room)

    @switch("order")
    def order(self) -> Page:
        return pose_order.show(self.caller, scene_log.find_running(self.caller, self._number()))

    @switch("pass")
    def step_out(self) -> Page:
        return pose_order.step_out(self.caller, scene_log.find_running(self.caller, self._number()))

    @switch("nudge")
    def nudge(self) -> Page:
        return pose_order.set_nudges(self.caller, wanted=yes_or_no(self.text, "scene/nudge"))

    @switch("decline", "logged")
    def decline(self) -> None:
        sharing.set_logged(self.caller, self._number(), logged=self.switches[0] == "logged")

    @switch("stop", "end")
    def stop(self) -> None:
        ending.stop(self.caller, self._number())

    @switch("share", "publish")
    def share(self) -> None:
        sharing.share(self.caller, self._number())

    @switch("unshare")
    def unshare(self) -> None:
        sharing.unshare(self.caller, self._number())

    @switch("board")
    def show_board(self) -> Page:
        return board.show(self.caller)

    @switch("list")
    def show_list(self) -> Page:
        return scenes.show_list(self.caller, page_number(self.text))

    @switch("log")
    def log(self) -> Page:
        number, page, whole = self._which_log()
        return scene_log.show(self.caller, number, page, whole=whole)

    @switch("export")
    def export(self) -> None:
        number, part, whole = self._which_log()
        page = guises.as_read_by(self.caller, scene_log.export(self.caller, number, part, whole=whole))
        delivery.send(self.caller, markdown(page), self.session)

    def _number(self) -> int | None:
        return serial(self.text, "scene") if self.text else None

    def _which_log(self) -> tuple[int | None, int | None, bool]:
        text, whole = re.subn(r"(?i)=?\b(?:all|full|whole)\b", "", self.text)
        which, *page = re.split(r"(?i)\bpage\s*=?", text, maxsplit=1)
        return (
            serial(which, "scene") if which.strip() else None,
            page_number(page[0] or "0") if page else None,
            bool(whole),
        )
