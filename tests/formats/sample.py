"""`python -m tests.formats.sample` stores a sample of today's formats in later/.

Run it once, in the commit that adds a version of the room database.
"""

import json
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from tests.learn.pupil import answer, solve
from tests.pages import AppVisitor
from webapp import create_app
from webapp.classroom.store.migrations import MIGRATIONS

FOLDER = Path(__file__).parent
_FACTS = ("data-judged", "data-right", "data-skill", "data-ask")


def gist(page):
    """What a page says of the stored data, apart from its wording."""
    cells = "".join(cell.get_text() or "#" for cell in page.soup.select("table.board td"))
    facts = [tag[name] for name in _FACTS for tag in page.soup.select(f"[{name}]")]
    runs = [bar["value"] for bar in page.soup("progress")]
    return " ".join([str(page.status), cells, *facts, *runs, *page.texts("#score")])


def _races(teacher, pupil, other):
    code = teacher.open_room(teams="2")
    other.join(code, "Zoë")
    pupil.join(code, "美玲")
    teacher.press("#start-round")
    other.reload()
    other.win()
    pupil.reload()
    pupil.hit_a_mine()
    teacher.press("#end-round")
    teacher.press("#start-round")
    pupil.click(*pupil.get(f"rooms/{code}").certain()[0][0])
    rows = teacher.press("#export").content.decode().splitlines()[1:]
    return {"room_code": code, "race": pupil.page.picture, "results": rows}


def _homework(teacher, pupil):
    code = teacher.open_room(kind="puzzles", days="2")
    teacher.press("#start-round")
    own_code = pupil.join(code, "美玲").text("#own-code")
    pupil.press("#begin")
    answered = answer(pupil).url
    pupil.press("#next")
    return answered, {"own_code": own_code, "homework": gist(solve(pupil, is_right=False))}


def _played(app):
    teacher, pupil, other = (AppVisitor(app) for _ in range(3))
    kept = _races(teacher, pupil, other)
    answered, homework = _homework(teacher, pupil)
    pupil.start("starter")
    pupil.click(5, 5)
    won = pupil.win()
    urls = [answered, won.link("#review"), f"rooms/{kept['room_code']}/review?round=1"]
    urls += [pupil.get("learn/trial").url, answer(pupil).url, pupil.get("learn/worksheet").url]
    paths = {"minesweeper-log": urlsplit(won.url).path, "minesweeper-course": "/learn"}
    jar = pupil.client.get_cookie
    return (
        kept
        | homework
        | {
            "pages": {url: gist(pupil.get(url)) for url in [*urls, "learn"]},
            "games": {won.url: won.picture},
            "records": pupil.get("").texts("#records tbody tr"),
            "other_cookies": [
                [name, path, jar(name, path=path).value] for name, path in paths.items()
            ],
            "teacher_cookie": teacher.cookie,
            "pupil_cookie": pupil.cookie,
            "made_at": time.time(),
        }
    )


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        shutil.copy(FOLDER / "v1" / "secret-key", folder)
        kept = json.dumps(_played(create_app({"DATA_DIR": folder})), ensure_ascii=False, indent=1)
        with closing(sqlite3.connect(Path(folder) / "rooms.sqlite3")) as db:
            dump = "\n".join([*db.iterdump(), f"PRAGMA user_version = {len(MIGRATIONS)};"])
    for suffix, text in {"json": kept, "sql": dump}.items():
        with (FOLDER / "later" / f"rooms-{len(MIGRATIONS)}.{suffix}").open(
            "x", encoding="utf-8"
        ) as file:
            print(text, file=file)
