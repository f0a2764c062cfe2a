"""The `minesweeper` command with Windows' limits: no poll(), and a select() for 512 sockets."""

import select
from importlib import import_module

wide_select = select.select


def narrow_select(*arguments):
    if any(len(sockets) > 512 for sockets in arguments[:3]):
        raise ValueError("too many file descriptors in select()")
    return wide_select(*arguments)


if __name__ == "__main__":
    del select.poll
    select.select = narrow_select
    import_module("webapp.cli").main()
