"""What release 1.0 left in a browser, and where its other samples are."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent / "v1"
KEPT = json.loads((FOLDER / "browser.json").read_text())
