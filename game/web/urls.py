"""A host game adds `path("", include("evennia_changeling.game.web.urls"))`, under any prefix."""

from django.urls import path, re_path, register_converter
from django.urls.converters import IntConverter

from . import (
    accounts,
    api,
    asset_files,
    bench,
    board,
    calendar,
    character,
    logs,
    people,
    play,
    reference,
    requests,
    sheets,
)


class Serial(IntConverter):
    regex = "[1-9][0-9]{0,8}"


register_converter(Serial, "changeling_serial")
_ID = "<changeling_serial:id>"

app_name = "changeling"
urlpatterns = [
    path("play/", play.page, name="play"),
    path("play/socket/", play.socket, name="socket"),
    path("play/assets/<str:name>", asset_files.asset, name="asset"),
    path("login/", accounts.login, name="login"),
    path("logout/", accounts.logout, name="logout"),
    path("account/", accounts.account, name="account"),
    path("character/", character.page, name="character"),
    path("character/change/", character.change, name="character-change"),
    path("rules/", reference.page, name="reference"),
    path("requests/", requests.index, name="requests"),
    path(f"requests/{_ID}/", requests.detail, name="request"),
    path("people/", people.page, name="people"),
    path("sheets/", sheets.index, name="sheets"),
    path(f"sheets/{_ID}/", sheets.detail, name="sheet"),
    path("scenes/", logs.scene_index, name="scenes"),
    path(f"scenes/{_ID}/", logs.scene, name="scene"),
    path(f"scenes/{_ID}/log.md", logs.scene_export, name="scene-export"),
    path(f"scenes/{_ID}/act/", logs.scene_act, name="scene-act"),
    path("logs/", logs.public_index, name="logs"),
    path(f"logs/{_ID}/", logs.public_log, name="log"),
    path("events/", calendar.page, name="events"),
    path("events/calendar.ics", calendar.feed, name="calendar"),
    path("ledger/", logs.ledger_index, name="ledger"),
    path(f"ledger/{_ID}/", logs.entry, name="entry"),
    path(f"ledger/{_ID}/withdraw/", logs.withdraw_proof, name="withdraw-proof"),
    path(f"ledger/{_ID}/undo/", logs.undo_entry, name="undo"),
    path("board/", board.page, name="board"),
    path("board/live/", board.live, name="board-live"),
    path("board/act/", board.act, name="board-act"),
    path("bench/", bench.page, name="bench"),
    path("bench/check/", bench.check, name="bench-check"),
    path("bench/save/", bench.save, name="bench-save"),
    path("bench/undo/", bench.undo_save, name="bench-undo"),
    path("bench/simulate/", bench.simulate, name="bench-simulate"),
    path("bench/try/", bench.try_out, name="bench-try"),
    path("bench/progress/", bench.progress, name="bench-progress"),
    path("bench/keep/", bench.keep, name="bench-keep"),
    path("api/v1/", api.Root.as_view(), name="api"),
    path("api/v1/sheets/", api.Sheets.as_view(), name="api-sheets"),
    path(f"api/v1/sheets/{_ID}/", api.Sheets.as_view(), name="api-sheet"),
    path("api/v1/scenes/", api.Scenes.as_view(), name="api-scenes"),
    path(f"api/v1/scenes/{_ID}/", api.Scenes.as_view(), name="api-scene"),
    path("api/v1/ledger/", api.Ledger.as_view(), name="api-ledger"),
    path(f"api/v1/ledger/{_ID}/", api.Ledger.as_view(), name="api-entry"),
    path("api/v1/powers/", api.Powers.as_view(), name="api-powers"),
    path("api/v1/openapi.json", api.Schema.as_view(), name="api-schema"),
    # One that lacks only its last slash is left for Django to redirect.
    re_path(r"^api/v1/(?!(?:sheets|scenes|ledger|powers)(?:/[1-9][0-9]{0,8})?$)", api.Missing.as_view()),
]
