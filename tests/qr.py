"""Reading a page's QR code with zbar, as a phone's camera would."""

import re
import subprocess
from tempfile import NamedTemporaryFile

from tests.servers import program

_SCALE = 4


def scanned(page):
    code = page.soup.select(".qr svg")[-1]  # Her private link may stand above the class's code.
    side = int(code["viewbox"].split()[2])
    dark = set(_dark_modules(code.select_one(".qrline")["d"]))
    pixels = range(side * _SCALE)
    image = bytes(0 if (x // _SCALE, y // _SCALE) in dark else 255 for y in pixels for x in pixels)
    with NamedTemporaryFile(suffix=".pgm") as file:
        file.write(f"P5 {len(pixels)} {len(pixels)} 255\n".encode() + image)
        file.flush()
        command = [program("zbarimg", "zbar-tools"), "--quiet", "--raw", "--nodbus", file.name]
        return subprocess.check_output(command, text=True).strip()


def _dark_modules(path):
    """The path only moves, and draws lines to the right."""
    x = y = 0
    for across, down, length in re.findall(r"[Mm](-?\d+) ([\d.]+)h(\d+)", path):
        x, y = x + int(across), y + int(float(down))
        yield from ((x + step, y) for step in range(int(length)))
        x += int(length)
