"""Build the zip that a teacher unzips and double-clicks, for the system that this runs on.

pip install ".[bundle]" && python bundle.py [FOLDER]
"""

import shutil
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

PROJECT = "minesweeper-nojs"
NAME = "Minesweeper"
CHECKOUT = Path(__file__).parent.absolute()


def build(folder: Path) -> str:
    with TemporaryDirectory() as work:
        PyInstaller.__main__.run(
            [
                str(CHECKOUT / "webapp/cli/double_click.py"),
                f"--name={NAME}",
                f"--paths={CHECKOUT}",
                # With its translations, lessons and migrations, which are read as files.
                f"--add-data={CHECKOUT / 'webapp'}:webapp",
                f"--add-data={CHECKOUT / 'templates'}:webapp/templates",
                f"--add-data={CHECKOUT / 'static'}:webapp/static",
                "--collect-data=confusable_homoglyphs",
                "--collect-all=tzdata",
                f"--copy-metadata={PROJECT}",
                f"--specpath={work}",
                f"--workpath={work}/build",
                f"--distpath={work}/dist",
                "--log-level=WARN",
            ]
        )
        archive = folder / f"{NAME}-{version(PROJECT)}-{sysconfig.get_platform()}"
        return shutil.make_archive(str(archive), "zip", f"{work}/dist", NAME)


if __name__ == "__main__":
    print(build(Path(sys.argv[1] if sys.argv[1:] else "dist").absolute()))
