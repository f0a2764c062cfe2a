"""The page of progress, and the link that takes it to another device."""

import time

from flask import Blueprint, make_response, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug import Response

from webapp.course.store import skills_shown
from webapp.game.sizes import LEVELS
from webapp.progress import legacy
from webapp.progress.bundle import Bundle
from webapp.progress.charts import TREND_OVER, proven_chart, time_charts
from webapp.progress.merge import merged
from webapp.progress.months import month_of
from webapp.progress.next_skill import advice_from
from webapp.progress.store import Ledgers, keep_ledgers, kept_ledgers
from webapp.progress.words import advice_reason, cause_name
from webapp.solo.daily import day_at
from webapp.solo.store.games import SavedGames
from webapp.solo.store.history import history
from webapp.solo.sure_moves import RUN_TO_MASTER
from webapp.solver.skills import SKILLS
from webapp.web.addresses import is_local, public_url, see_other
from webapp.web.qr import qr_code
from webapp.web.tokens import PROGRESS_LINK

blueprint = Blueprint("progress", __name__)
legacy.fetch_old_cookie_on(blueprint)

_LONGEST_IN_QR = 2953


@blueprint.get("/progress", strict_slashes=False)
def page() -> Response:
    saved, course, today = SavedGames(), skills_shown(), day_at(time.time())
    past = history().with_run(saved.daily)
    advice = advice_from(past.games, course)
    page = render_template(
        "progress/page.html",
        is_newer=past.is_newer or course.is_newer,
        was_taken="taken" in request.args,
        skill=advice.skill,
        reason=advice_reason(advice),
        records=saved.records,
        times=time_charts(past.games),
        proven=proven_chart(past.games),
        trend_over=TREND_OVER,
        month=month_of(past.days, today, request.args.get("month", "")),
        run=saved.daily.run_on(today),
        course=course,
        skills=SKILLS,
        levels=LEVELS,
        run_to_master=RUN_TO_MASTER,
        games=past.games[::-1],
        reviewable=saved.finished_ids,
        cause_name=cause_name,
    )
    ledgers, response = kept_ledgers(), make_response(page)
    return response if ledgers == Ledgers() else keep_ledgers(ledgers, response)  # Renewed.


@blueprint.get("/progress/send")
def send() -> Response:
    here = Bundle.here(time.time())
    link = public_url(".take", token=here.token)
    qr = qr_code(link) if len(link) <= _LONGEST_IN_QR else None
    page = render_template("progress/send.html", link=link, qr=qr, is_reachable=not is_local(link))
    return here.keep_its_ledgers(make_response(page))


@blueprint.route("/progress/take/<token>", methods=["GET", "POST"])
def take(token: str) -> ResponseReturnValue:
    version, _packed = PROGRESS_LINK.read(token)
    sent = PROGRESS_LINK.unpack(token, Bundle.unpack if version > 2 else legacy.version_2_bundle)
    here = Bundle.here(time.time())
    both = merged(here, sent)
    if request.method == "POST":
        return both.put_here(see_other(".page", taken=1))
    return render_template(
        "progress/take.html",
        day=sent.day,
        here=here.totals_on(here.day),
        both=both.totals_on(here.day),
        pushed_out=here.history.pushed_out_of(both.history),
    )
