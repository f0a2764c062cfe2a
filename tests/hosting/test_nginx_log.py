"""What nginx logs under the manual's recipe, when it fails."""

import requests

from tests.nginx import behind_nginx


def test_a_failure_of_nginx_logs_no_private_link_or_referrer(tmp_path):
    with behind_nginx(tmp_path) as nginx, requests.Session() as browser:
        browser.trust_env, browser.verify = False, nginx.certificate
        (tmp_path / "client_body").rmdir()
        link = f"{nginx.url}rooms/ABCDEF/control?key=private"
        reply = browser.post(link, bytes(100_000), headers={"Referer": link}, timeout=30)
        assert reply.status_code == 500
        browser.get(nginx.url, timeout=30)
    logs = "".join(path.read_text() for path in tmp_path.glob("*.log"))
    assert "POST 500" in logs
    assert "key=private" not in logs
