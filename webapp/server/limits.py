"""What a worker may take, under either server."""

import ctypes
import platform
import sys

# A request that waits its turn at the solver holds a thread, so with few a greedy client would
# leave none for moves. Each costs memory once it has been used.
THREADS = 64
# Cookies ignore ports, so other programs on the host add theirs. This leaves room for 32 KB.
HEADER_BYTES = 40 * 1024

_OPEN_FILES = 4096
_M_ARENA_MAX = -8  # From glibc's malloc.h.


def share_one_heap() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps the most that it ever held."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)


def allow_many_files() -> None:
    """Each connection is one, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
