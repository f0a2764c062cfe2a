import pytest

from tests.faults.fuzz import fuzz


@pytest.mark.audit
def test_no_damaged_request_gets_an_error_or_changes_a_game_that_refused_it(make_app, pytestconfig):
    app = make_app()
    report = fuzz(app, count=1600, seed=pytestconfig.getoption("seed"))
    assert report.faults == []
    routes = {
        (rule.endpoint, method)
        for rule in app.url_map.iter_rules()
        for method in rule.methods & {"GET", "POST"}
    }
    assert routes <= report.routes
    assert {200, 303, 400, 403, 404, 405, 413} <= set(report.statuses)
