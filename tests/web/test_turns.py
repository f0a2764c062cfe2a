"""A crowd on the pages outside a class waits in line, and a class does not wait for it."""

from concurrent.futures import ThreadPoolExecutor, as_completed
from threading import Event

from flask import Blueprint

from tests.pages import AppVisitor
from webapp.web import page_queue


def test_one_page_runs_at_a_time_a_full_line_is_refused_and_a_class_goes_on(make_app, monkeypatch):
    monkeypatch.setattr(page_queue, "MOST_IN_LINE", 3)
    app, slow, done, begun = make_app(), Blueprint("slow", __name__), Event(), []

    @slow.get("/slow")
    def page():
        begun.append(done.is_set())
        done.wait(30)
        return "done"

    app.register_blueprint(slow)
    with ThreadPoolExecutor(4) as pool:
        asking = [pool.submit(app.test_client().get, "/slow") for _ in range(4)]
        try:
            assert next(as_completed(asking, 30)).result().status_code == 503
            assert AppVisitor(app).open_room()
        finally:
            done.set()
    assert sorted(one.result().status_code for one in asking) == [200, 200, 200, 503]
    assert begun == [False, True, True]
    assert AppVisitor(app).get("").status == 200
