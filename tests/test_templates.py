from tests.servers import CHECKOUT


def test_templates_get_their_data_from_views():
    templates = list((CHECKOUT / "templates").rglob("*.html"))
    sources = ("request.args", "request.form", "request.values", "request.cookies", "session[")
    assert templates
    assert [
        (template.name, source)
        for template in templates
        for source in sources
        if source in template.read_text(encoding="utf-8")
    ] == []
