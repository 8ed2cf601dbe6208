"""Who is at the other end of a web request. Evennia's Portal passes on whatever the client claims, and adds nothing."""

from typing import Any

from django.conf import settings
from evennia.utils.utils import match_ip
from twisted.web.server import Request

FORWARDED_FOR = b"x-forwarded-for"
_CLAIMS = (b"x-forwarded-proto", b"x-forwarded-host", b"x-forwarded-port", b"x-real-ip", b"forwarded")


def real_address(peer: str, forwarded: str) -> str:
    """Each proxy adds the address that it saw. Read back from the end, for as long as it is a proxy of ours."""
    chain = [*filter(None, map(str.strip, forwarded.split(","))), peer]
    return next((address for address in reversed(chain) if not _is_proxy(address)), chain[0])


def address_of(request: Any) -> str:
    """For a view. The Portal is always on this machine, whatever `UPSTREAM_IPS` says."""
    peer, forwarded = request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", "")
    return str(
        forwarded.rpartition(",")[2].strip() if forwarded and peer == "127.0.0.1" else real_address(peer, forwarded)
    )


def _is_proxy(address: str) -> bool:
    return any(match_ip(address, pattern) for pattern in settings.UPSTREAM_IPS)


class VouchedRequest(Request):
    def process(self) -> None:
        peer, headers = self.getClientAddress().host, self.requestHeaders
        forwarded = b",".join(headers.getRawHeaders(FORWARDED_FOR, [])).decode("latin-1")
        headers.setRawHeaders(FORWARDED_FOR, [real_address(peer, forwarded).encode("latin-1")])
        for name, _ in list(headers.getAllRawHeaders()):
            # WSGI reads an underscore as a hyphen.
            claim = name.lower().replace(b"_", b"-")
            if claim in (FORWARDED_FOR, *_CLAIMS) and (b"_" in name or (claim in _CLAIMS and not _is_proxy(peer))):
                headers.removeHeader(name)
        super().process()
