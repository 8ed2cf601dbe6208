"""Styles, scripts and pictures, served from the package so that they need no collectstatic."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

from django.http import Http404, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


@cache
def _files() -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in Path(__file__).with_name("assets").iterdir()}


@require_safe
def asset(request: Any, name: str) -> Any:
    if name not in _files():
        raise Http404
    content = _files()[name]
    headers = {"ETag": f'"{hashlib.sha256(content).hexdigest()[:16]}"', "Cache-Control": "no-cache"}
    response = HttpResponse(content, content_type=f"{TYPES[Path(name).suffix]}; charset=utf-8", headers=headers)
    return get_conditional_response(request, etag=headers["ETag"], response=response)
