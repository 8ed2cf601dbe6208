"""PyYAML reads YAML 1.1. People write these few things that only 1.2 allows."""

from collections.abc import Callable
from typing import Any

import yaml

_ENDS_A_NAME = "\0 \t\r\n\x85\u2028\u2029,[]{}"


class Loader(yaml.SafeLoader):
    def _seeing(self, stand_in: Callable[[str], str], scan: Callable[..., Any], *args: Any) -> Any:
        """Scan with some characters taken for others. The text itself is kept."""
        vars(self)["peek"] = lambda index=0: stand_in(yaml.SafeLoader.peek(self, index))
        try:
            return scan(*args)
        finally:
            del vars(self)["peek"]

    def scan_plain(self) -> Any:
        """`[Who goes there?]`"""
        return self._seeing(lambda each: "x" if each == "?" else each, super().scan_plain)

    def scan_anchor(self, TokenClass: Any) -> Any:
        """`&bête.noire`"""
        scan = super().scan_anchor
        return self._seeing(lambda each: each if each in _ENDS_A_NAME else "x", scan, TokenClass)

    def scan_to_next_token(self) -> None:
        """A tab inside brackets."""
        self._seeing(lambda each: " " if each == "\t" and self.flow_level else each, super().scan_to_next_token)

    def compose_node(self, parent: Any, index: Any) -> Any:
        """An anchor's name can be used again."""
        if not self.check_event(yaml.AliasEvent):
            self.anchors.pop(self.peek_event().anchor, None)
        return super().compose_node(parent, index)
