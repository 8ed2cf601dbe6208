"""Where the game listens."""

import os
from typing import Any

DEFAULT_PORT = 4000
DEFAULT_HOST = "127.0.0.1"
PORT_VARIABLE, HOST_VARIABLE = "CHANGELING_SERVE_PORT", "CHANGELING_SERVE_HOST"


def listening_on(port: int = DEFAULT_PORT, host: str = DEFAULT_HOST) -> dict[str, Any]:
    """Evennia's many address settings, from one port and host. The flags of `changeling serve` win."""
    port = int(os.environ.get(PORT_VARIABLE) or port)
    host = os.environ.get(HOST_VARIABLE) or host
    return {
        "TELNET_PORTS": [port],
        "WEBSERVER_PORTS": [(port + 1, port + 5)],
        "WEBSOCKET_CLIENT_PORT": port + 2,
        "SSL_PORTS": [port + 3],
        "SSH_PORTS": [port + 4],
        "AMP_PORT": port + 6,
        "AMP_HOST": DEFAULT_HOST,
        "TELNET_INTERFACES": [host],
        "WEBSERVER_INTERFACES": [host],
        "WEBSOCKET_CLIENT_INTERFACE": host,
        "SSL_INTERFACES": [host],
        "SSH_INTERFACES": [host],
    }
