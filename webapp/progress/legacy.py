"""Progress as earlier releases kept it: at another path, and in links with no ledger."""

import zlib
from datetime import UTC, datetime, time
from struct import Struct
from urllib.parse import quote

from flask import Blueprint, redirect, request, url_for
from werkzeug import Response

from webapp.course.store import course_progress, keep_course_progress
from webapp.progress import counts
from webapp.progress.bundle import Bundle, share_name
from webapp.progress.ledger import Counts, in_both, less
from webapp.web import cookies
from webapp.web.addresses import see_other
from webapp.web.legacy import began_in_an_earlier_release

_VERSION_2_HEAD = Struct(">HHH")


def fetch_old_cookie_on(blueprint: Blueprint) -> None:
    """Send a browser from before 2.0.0, once, to where it will show its cookie of the course."""

    @blueprint.before_request
    def go_for_it() -> Response | None:
        is_on_its_way = request.endpoint == "progress.old_course_cookie" or "moved" in request.args
        may_have_one = not cookies.MASTERY.was_sent and began_in_an_earlier_release()
        if request.method == "GET" and may_have_one and not is_on_its_way:
            return see_other(".old_course_cookie", rest=request.path.removeprefix("/progress"))
        return None

    @blueprint.get(f"{cookies.OLD_MASTERY.path}/progress")
    def old_course_cookie() -> Response:
        back = redirect(f"{url_for('.page')}{quote(request.args.get('rest', ''))}?moved=1", 303)
        return back if cookies.MASTERY.was_sent else keep_course_progress(course_progress(), back)


def version_2_bundle(packed: bytes) -> Bundle:
    day, records_length, course_length = _VERSION_2_HEAD.unpack_from(packed)
    middle = _VERSION_2_HEAD.size + records_length
    end = middle + course_length
    bundle = Bundle.of_parts(
        day, packed[_VERSION_2_HEAD.size : middle], packed[middle:end], packed[end:]
    )
    made_at = datetime.combine(bundle.day, time(), UTC).timestamp()
    return bundle.caught_up(share_name(made_at, zlib.crc32(packed)))._replace(has_ledgers=False)


def copied_without_a_ledger(
    here: Bundle, sent: Bundle
) -> tuple[dict[str, Counts], dict[str, Counts]]:
    """Return the games and the answers that both may hold although no ledger says so.

    Version 2.0 copied progress and kept no ledger, so the last games are the only evidence.
    """
    if here.games.shares.keys() & sent.games.shares.keys():
        return {}, {}
    only_here, only_sent = here.history.news_to(sent.history), sent.history.news_to(here.history)
    has_no_evidence = not sent.has_ledgers and not only_sent
    if not has_no_evidence and not here.history.has_a_game_of(sent.history):
        return {}, {}
    games = in_both(
        less(here.games.totals, counts.of_games(only_here)),
        less(sent.games.totals, counts.of_games(only_sent)),
    )
    name = "-".join(sorted([max(here.games.shares), max(sent.games.shares)], reverse=True))
    return {name: games}, {name: in_both(here.answers.totals, sent.answers.totals)}
