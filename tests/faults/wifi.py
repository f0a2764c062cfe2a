"""Connections as bad Wi-Fi leaves them, to a server of our own on loopback."""

import resource
import socket
from contextlib import ExitStack, contextmanager

SILENT = b""
HALF_SENT = (
    b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/x-www-form-urlencoded\r\n"
    b"Content-Length: 43\r\n\r\nlevel=starter"
)
NEVER_CLOSED = b"GET / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
KEPT_ALIVE = b"OPTIONS / HTTP/1.1\r\nHost: localhost\r\n\r\n"


@contextmanager
def held_open(server, sent, count):
    """Connections that have each sent these bytes, and then do nothing."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 4096), hard))
    with ExitStack() as stack:
        connections = []
        for _ in range(count):
            connection = socket.create_connection(("127.0.0.1", server.port), timeout=20)
            stack.enter_context(connection).sendall(sent)
            connections.append(connection)
        yield connections
