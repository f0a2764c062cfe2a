"""A set of a teacher's own questions, and how she loads one."""

from io import BytesIO
from pathlib import Path

from werkzeug.datastructures import FileStorage

from tests.pages import AppVisitor, Page

SAMPLE = (Path(__file__).parent / "formats" / "set-v1.txt").read_text(encoding="utf-8")
TITLE = "Pairs, then chances (4ème; 甲班)"


def load_set(teacher, content=SAMPLE):
    content = content.encode() if isinstance(content, str) else content
    form = teacher.get("sets/load")
    if isinstance(teacher, AppVisitor):
        return teacher.press("#load-set", file=FileStorage(BytesIO(content), "set.txt"))
    token = {"csrf_token": form.one("#load-set [name=csrf_token]")["value"]}
    reply = teacher.session.post(form.url, token, files={"file": ("set.txt", content)}, timeout=30)
    teacher.page = Page(reply.url, reply.status_code, reply.headers, reply.content)
    return teacher.page


def asks_on(page):
    return [question["data-ask"] for question in page.soup.select("article[data-ask]")]


def intermediate_questions(player, count):
    """A file of the largest questions: moments of Intermediate games, with no flag planted."""
    questions = []
    while len(questions) < count:
        player.start("intermediate", no_guess="y")
        page = player.click(8, 8)
        while page.has("#board[data-status=playing]"):
            safe, mines = page.certain()
            ask = "mines" if mines and len(questions) % 2 else "safe"
            questions.append("\n".join([f"Question: {ask}", "16x16x40", *page.picture]))
            page = player.type("; ".join("{} {}".format(*cell) for cell in safe[:20]))
    return "\n\n".join([SAMPLE.splitlines()[0], *questions[:count]])
