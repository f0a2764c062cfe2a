"""On Windows, filelock would by default delete its file while another request is making it."""

from webapp.classroom.db.database import Database


def test_releasing_the_write_lock_keeps_its_file(tmp_path):
    with Database(tmp_path).write_lock():
        pass
    assert (tmp_path / "rooms.lock").exists()
