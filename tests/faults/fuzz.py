"""Generated requests: the product's own forms and links, each damaged in some way."""

import re
import time
from collections import Counter
from contextlib import closing, suppress
from dataclasses import dataclass, field
from io import BytesIO
from random import Random
from urllib.parse import quote, urljoin, urlsplit

from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException

from tests.controls import Controls
from tests.faults.world import world_in
from tests.pages import COOKIE
from webapp.solo.store.games import SavedGames

ODD = [
    *["", " ", "0", "-1", "1", "2", "50", "51", "1.5", "1e9", "NaN", "0x10", "1_0", "True", "[]"],
    *["9" * 20, "9" * 400, "9" * 5000, "x" * 300, "x" * 45_000, "٣", "²", "３ ４", "①", "㍿" * 24],
    *["\x00", "\r\n", "\u202e", "\ufeff", "e\u0301" * 30, "😀", "\U0010ffff", "İ", "ß", "ﷺ"],
    *["<b>", '"', "'; --", "%s", "%", "{0}", "{{1}}", "../..", "//x", "?", "#", "F", "X", "=1"],
    *["1-1", "0-0", "51-51", "1-1-1", "٣-٣", "f 1 1", "u 0 0", "flag", "custom", "expert", "off"],
]
QUERY_NAMES = [
    *["n", "at", "typed", "stop", "opened", "dropped", "draft", "refused", "round", "code", "seat"],
    *["phase", "note", "after", "key", "language", "refresh", "self", "", "move", "cell", "cells"],
    *["skill", "count", "position", "mines", "puzzle", "answered", "poll", "cue", "closing"],
]
HEADERS = ["Accept-Language", "Accept-Encoding", "Content-Type", "Range", "X-Forwarded-Host"]
_REQUESTS_A_WORLD = 400
_SWITCHES = {
    *["pause", "resume", "undo", "hint"],
    *["lock", "made_up_names", "readmit", "deal_anew", "same_name"],
}


@dataclass
class Request:
    method: str
    url: str
    fields: MultiDict = field(default_factory=MultiDict)
    headers: dict = field(default_factory=dict)


@dataclass
class Report:
    statuses: Counter = field(default_factory=Counter)
    routes: set = field(default_factory=set)
    faults: list = field(default_factory=list)
    slowest: float = 0

    def note(self, fault, request):
        fields = {name: str(values)[:80] for name, values in request.fields.lists()}
        self.faults.append(f"{fault}: {request.method} {request.url[:200]} {fields}")


def fuzz(app, count, seed):
    rng, report, turns = Random(seed), Report(), []
    for number in range(count):
        # Some requests succeed, and in time they would finish every game and close the room.
        if number % _REQUESTS_A_WORLD == 0:
            cookies, pages = world_in(app)
            models, names = _models(app, pages), _field_names(pages)
        turns = [route for route in turns if route in models] or _turns(models, rng)
        request = _sound(*rng.choice(models[turns.pop()]), rng)
        request.headers["Cookie"] = _header(cookies)
        for damage in rng.choices(_DAMAGE, _WEIGHTS, k=rng.randint(1, 3)):
            damage(request, rng, names)
        _try(app, cookies, request, report)
        if re.search("/sign-out|/seat|/code|/withdraw", request.url):
            _sign_in_again(app)
    return report


def _sign_in_again(app):
    """Or most of the requests that follow would be turned away at the door."""
    with closing(app.extensions["rooms"].open_as_it_is()) as db:
        db.execute("UPDATE browsers SET state = 'using' WHERE state = 'signed out'")
        db.execute("UPDATE pupils SET is_withdrawn = 0")
        db.execute("INSERT OR IGNORE INTO teachers SELECT visitor, rooms.id FROM browsers, rooms")


def _header(cookies):
    return "; ".join(map("=".join, cookies.items()))


def _field_names(pages):
    names = {tag["name"] for page in pages for tag in page.soup.select("form [name]")}
    return sorted(name for name in names if not name[0].isdigit())


def _models(app, pages):
    """The forms and links on these pages, grouped by route so that each gets its share."""
    by_route = {
        ("health", "GET"): [("GET", "/healthz", None)],
        ("join.signing_out", "GET"): [("GET", "/signing-out?left=2", None)],
        ("unsaved.show", "GET"): [("GET", "/not-saved?why=over", None)],
        ("progress.old_course_cookie", "GET"): [("GET", "/learn/progress?rest=/send", None)],
        ("solo.start_afresh", "POST"): [("POST", "/start-afresh", pages[0].soup.form)],
    }
    for page in pages:
        found = [("POST", form["action"], form) for form in page.soup("form", action=True)]
        found += [("GET", link["href"], None) for link in page.soup.select("[href]")]
        found += [("GET", frame["src"], None) for frame in page.soup("iframe", src=True)]
        found += [("GET", frame["data"], None) for frame in page.soup("object")]
        for method, url, form in [*found, ("GET", page.url, None)]:
            url = urljoin(page.url, url).removeprefix("http://localhost")
            by_route.setdefault(_route(app, method, url), []).append((method, url, form))
    # Only a computer on several networks shows this form.
    by_route["teacher.pick_network", "POST"] = [
        (method, url.replace("/lock", "/network"), form)
        for method, url, form in by_route["teacher.lock", "POST"]
    ]
    return by_route


def _turns(routes, rng):
    """The routes as a shuffled pack, so that none is left out by luck."""
    # Forms have more to get wrong than links. With the room gone, little else can be reached.
    shares = {
        "GET": 3,
        "POST": 12,
        ("classes.delete", "POST"): 3,
        ("teacher.remove_pupil", "POST"): 3,
    }
    shares[("pupil.play", "POST")] = 36  # It takes races, puzzles and homework.
    turns = [route for route in routes for _ in range(shares.get(route, shares[route[1]]))]
    return rng.sample(turns, len(turns))


def _route(app, method, url):
    with suppress(HTTPException):
        return app.url_map.bind("").match(urlsplit(url).path, method)[0], method
    return None, method


def _sound(method, url, form, rng):
    fields = MultiDict(Controls(str(form)).sent_by("form")[1] if form else {})
    if boxes := form and form.select("[name=cell]"):
        fields["cell"] = rng.choice(boxes)["value"]
    for area in form("textarea") if form else ():
        fields[area["name"]] = area.get_text()
    if buttons := form and form.select("[type=submit][name], button[name]"):
        cells = [button for button in buttons if button["name"][0].isdigit()]
        others = [button for button in buttons if not button["name"][0].isdigit()]
        button = rng.choice(rng.choice([group for group in (cells, others) if group]))
        fields[button["name"]] = button.get("value", "")
    return Request(method, url, fields)


def _odd_value(request, rng, names):
    name = rng.choice([name for name in request.fields if name != "csrf_token"] or names)
    request.fields[name] = rng.choice(ODD)


def _missing_field(request, rng, _names):
    request.fields.poplist(rng.choice([*request.fields, ""]))


def _repeated_field(request, rng, names):
    request.fields.add(rng.choice([*request.fields] or names), rng.choice(ODD))


def _foreign_field(request, rng, names):
    request.fields.add(rng.choice(rng.choice([names, ["1-1", "0-0", "٣-٣", "9-99"]])), "#")


def _upload(request, rng, names):
    request.fields[rng.choice([*request.fields] or names)] = (BytesIO(b"\xff"), "file")


def _odd_query(request, rng, _names):
    value = rng.choice([quote(rng.choice(ODD)), "%ff", "flagged&at=1-1", "changed&at=9-9"])
    path, _, query = request.url.partition("?")
    request.url = f"{path}?{rng.choice(QUERY_NAMES)}={value}&{query}"


def _damaged_link(request, rng, _names):
    parts = re.split("([/?=])", request.url)
    place = rng.randrange(2, len(parts), 2)
    parts[place] = rng.choice([quote(rng.choice(ODD), safe=""), _mangled(parts[place], rng)])
    request.url = "/" + "".join(parts).lstrip("/")


def _damaged_cookie(request, rng, _names):
    request.headers["Cookie"] = _mangled(request.headers["Cookie"], rng)


def _odd_header(request, rng, _names):
    request.headers[rng.choice(HEADERS)] = quote(rng.choice(ODD), safe="=;,* ")


def _other_method(request, rng, _names):
    request.method = rng.choice(["GET", "POST", "HEAD", "PUT", "DELETE", "OPTIONS"])


def _mangled(text, rng):
    place = rng.randint(0, len(text))
    return text[:place] + rng.choice(["", "A" + text[place + 1 :], "." + text[place:]])


_DAMAGE, _WEIGHTS = zip(
    (_odd_value, 10),
    (_missing_field, 2),
    (_repeated_field, 3),
    (_foreign_field, 3),
    (_upload, 1),
    (_odd_query, 3),
    (_damaged_link, 2),
    (_damaged_cookie, 1),
    (_odd_header, 1),
    (_other_method, 1),
    strict=True,
)


def _try(app, cookies, request, report):
    rooms, started = _rooms(app), time.perf_counter()
    reply = app.test_client(use_cookies=False).open(
        request.url, method=request.method, data=request.fields, headers=request.headers
    )
    report.slowest = max(report.slowest, time.perf_counter() - started)
    report.statuses[reply.status_code] += 1
    report.routes.add(_route(app, request.method, request.url))
    if reply.status_code >= 500:
        report.note("an error", request)
    elif reply.status_code >= 400 and request.method != "HEAD" and b'"alert"' not in reply.data:
        report.note("a refusal with no reason", request)
    elif _is_refusal(request, reply) or request.method != "POST":
        is_same_browser = request.headers["Cookie"] == _header(cookies)
        if _rooms(app) != rooms or (is_same_browser and _changes_cookies(app, cookies, reply)):
            report.note("a change without a move", request)
    reply.close()


def _is_refusal(request, reply):
    if reply.status_code >= 400:
        return True
    onward = reply.location or ""
    if re.search("/end|/debrief|/wall", request.url):  # They pass a draft on.
        return False
    # A batch keeps the moves before the one that was refused, and the switches sent with it.
    if re.search("stop=|flagged=", onward) or _SWITCHES & set(request.fields):
        return False
    return re.search("refused=|draft=|cells=|note=(?!name)", onward)


def _changes_cookies(app, cookies, reply):
    sent = dict(
        line.partition(";")[0].split("=", 1) for line in reply.headers.getlist("Set-Cookie")
    )
    ours = app.config["SESSION_COOKIE_NAME"]
    if any(sent.get(name, cookies[name]) != cookies[name] for name in cookies.keys() - {ours}):
        return True
    return ours in sent and _games(app, sent[ours]) != _games(app, cookies[ours])


def _games(app, cookie):
    with app.test_request_context(headers={"Cookie": f"{COOKIE}={cookie}"}):
        saved = SavedGames()
        return saved.records, {key: (game.board, game.clock) for key, game in saved.all().items()}


def _rooms(app):
    tables = {
        "rooms": "code, title, zone, teacher_key, next_rules, locked, made_up_names, wall, debrief",
        "pupils": "id, name, private_code, team, extra_time, is_withdrawn",
        "races": "round_id, pupil_id, board",
        # Even a refused press is timed, since it tells the teacher that the pupil is trying.
        "results": "round_id, pupil_id, joined_late, team, status, score, seconds, percent, mark,"
        " rank, points, json_remove(activity, '$.pressed')",
        **dict.fromkeys(("teachers", "answers", "votes", "team_points"), "*"),
        "slips": "count(*)",
        "rounds": "id, rules, ended, due_at, added_minutes",
    }
    with closing(app.extensions["rooms"].open_as_it_is()) as db:
        queries = (f"SELECT {columns} FROM {table}" for table, columns in tables.items())
        return [Counter(db.execute(query)) for query in queries]
