"""A copy of the product gains two languages by the commands in docs/developing.md alone."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, MINESWEEPER, Server

EXTRACT, START, UPDATE = re.findall(
    r"^\.venv/bin/(.*babel.*)$", (CHECKOUT / "docs/developing.md").read_text(), re.MULTILINE
)
# Made up, with a code that is kept for private use, and three plural forms.
MIRRORISH = """
msgid ""
msgstr ""
"Language: qaa\\n"
"Plural-Forms: nplurals=3; plural=(n == 1 ? 0 : n < 10 ? 1 : 2);\\n"
"Content-Type: text/plain; charset=utf-8\\n"

msgid "English"
msgstr "Hsirorrim"

msgid "ltr"
msgstr "rtl"

msgid "Two numbers together"
msgstr "Rehtegot srebmun owt"

msgid "name names full display sortable"
msgstr "eman"

msgid "CHANCE_WORDS"
msgstr "eno=1|eerht=3|tuo=/"

msgid "yes"
msgstr "sey"

msgid "no"
msgstr "on"

msgid "{sides}, {n} mine"
msgid_plural "{sides}, {n} mines"
msgstr[0] "enim"
msgstr[1] "{n} wef"
msgstr[2] "{n} ynam"
"""


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    for name in ("webapp", "templates", "static"):
        shutil.copytree(CHECKOUT / name, folder / name)
    for name in (".babel.cfg", "wsgi.py"):
        shutil.copy(CHECKOUT / name, folder)

    def run(command):
        program, *arguments = re.sub(r"\bde\b", "zh_Hans", command).split()
        path = shutil.which(program, path=Path(sys.executable).parent)
        subprocess.run([path, *arguments], cwd=folder, check=True, capture_output=True)

    run(EXTRACT)
    run(START)
    path = folder / "webapp/translations/zh_Hans.po"
    with path.open("r+b") as file:
        catalog = read_po(file)
        catalog["Minesweeper"].string = "扫雷"
        file.seek(0)
        write_po(file, catalog)
        file.truncate()
    run(UPDATE)
    (chance_words,) = (one.id for one in catalog if one.id[:6] == "zero=0")
    path.with_stem("qaa").write_text(MIRRORISH.replace("CHANCE_WORDS", chance_words))
    return folder


def test_pages_speak_them(copy):
    def visitor_in(accepted):
        visitor = WebVisitor(server.url)
        visitor.session.headers["Accept-Language"] = accepted
        return visitor

    def menu(accepted):
        return visitor_in(accepted).get("")

    with Server(copy, cwd=copy) as server:
        page = menu("qaa")
        wishes = ("zh-CN", "zh", "zh-Hans-HK", "zh-TW", "zh-HK", "zh-Hant")
        assert [menu(wish).text(".home") for wish in wishes] == ["扫雷"] * 3 + ["踩地雷"] * 3
        teacher = visitor_in("qaa")
        teacher.get("rooms/new")
        teacher.press("#new-room", pupils="Eman\nAnn\nBo")
        assert teacher.press("#accept-list").texts("#pupils bdi") == ["Ann", "Bo"]
        assert "Rehtegot srebmun owt" in teacher.press("[data-lesson='2']").text("#teaching h2")
        teacher.get("analyse")
        teacher.press("#analyse", position="1#\n##", mines="1")
        teacher.press("#ask", ask="chance", cell="1 2")
        assert teacher.press("#check", chance="eno tuo eerht").has("[data-right=yes]")
        assert menu("fr").one("html")["dir"] == "ltr"

    assert page.one("html").attrs == {"lang": "qaa", "dir": "rtl"}
    assert "9 wef" in page.text("#quick-start .aside")
    assert page.texts("#level small")[0] == "10 ynam"
    names = ["English", "Français", "Hsirorrim", "简体中文", "繁體中文"]
    assert page.texts(".languages a") == names


@pytest.mark.parametrize(("answer", "is_opened"), [("SEY", True), ("o", False)])
def test_the_prompt_takes_its_words_for_yes_and_no(copy, answer, is_opened):
    said = subprocess.check_output(
        [*MINESWEEPER, "console", "--language", "qaa"],
        input=f"1\nf 1 1\n1 1\n{answer}\n",
        cwd=copy,
        env=os.environ | {"PYTHONPATH": ""},
        text=True,
    )
    assert "(s/o)" in said
    assert ("The flag stays." not in said) == is_opened
