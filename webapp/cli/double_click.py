"""Where the downloaded program starts. With arguments, it is the `minesweeper` command."""

import os
import shutil
import sys
import traceback

import click

from webapp.cli import main
from webapp.words.language import _

# Each with the option that comes before a command.
_TERMINALS = {"x-terminal-emulator": "-e", "gnome-terminal": "--", "konsole": "-e", "xterm": "-e"}


def start() -> None:
    if sys.platform == "linux":
        # PyInstaller points this at its own libraries, which would break the browser.
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.argv[1:]:
        main()
    _move_to_a_window()
    try:
        main(["serve", "--lan", "--open"], standalone_mode=False)
    except click.Abort:
        return
    except click.ClickException as error:
        error.show()
    except Exception:
        traceback.print_exc()
    else:
        return
    click.pause(_("Press any key to close this window."))
    sys.exit(1)


def _move_to_a_window() -> None:
    """Linux's file managers give a program no terminal, and so no way to read or stop it."""
    has_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    if sys.platform == "linux" and has_desktop and not sys.stdin.isatty():
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
        for name, option in _TERMINALS.items():
            if terminal := shutil.which(name):
                # Some terminals would split a lone argument at its spaces.
                os.execv(terminal, [terminal, option, "env", sys.executable])


if __name__ == "__main__":
    start()
