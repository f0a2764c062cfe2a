import sqlite3
from contextlib import closing

from tests.faults.kills import moves_through_kills
from tests.servers import Server


def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path):
    with Server(tmp_path) as server:
        acknowledged, kept = moves_through_kills(server, times=1)
    assert {kind for kind, *_ in acknowledged} == {"race", "puzzles", "homework"}
    assert acknowledged <= kept
    with closing(sqlite3.connect(tmp_path / "data" / "rooms.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
