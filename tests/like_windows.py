"""The `minesweeper` command with what Windows lacks taken away: fork, poll, and a wide select."""

import os
import select
import selectors
from importlib import import_module

_select = select.select


def narrow_select(*arguments):
    if any(len(sockets) > 512 for sockets in arguments[:3]):
        raise ValueError("too many file descriptors in select()")
    return _select(*arguments)


if __name__ == "__main__":
    del os.fork, select.poll
    selectors.DefaultSelector = selectors.SelectSelector
    selectors.SelectSelector._select = staticmethod(narrow_select)
    import_module("webapp.cli").main()
