"""The window that a double click opens."""

import re

import pexpect

from tests.pages import WebVisitor
from tests.servers import CHECKOUT, MINESWEEPER, environment, free_port


def window(folder, *options, **variables):
    variables = environment(DATA_DIR=folder) | {"BROWSER": "true"} | variables
    command, *arguments = [*MINESWEEPER, "serve", "--open", *options]
    return pexpect.spawn(command, arguments, cwd=CHECKOUT, env=variables, encoding="utf-8")


def link_in(window):
    window.expect(r"(http://\S+ticket=\S+)\s")
    return window.match[1]


def test_it_speaks_her_language_and_has_a_link_for_a_browser_that_did_not_open(tmp_path):
    with window(tmp_path, "--port", str(free_port()), LANGUAGE="fr") as first:
        link = link_in(first)
        assert re.search("Gardez cette fenêtre ouverte.*Si vos classes", first.before, re.S)
        assert WebVisitor(link).get(link).has("#new-room")

        with window(tmp_path) as second:
            link = link_in(second)
            assert second.expect([pexpect.TIMEOUT, pexpect.EOF], timeout=0.5) == 0
            assert WebVisitor(link).get(link).has("#new-room")
            second.expect(pexpect.EOF)
