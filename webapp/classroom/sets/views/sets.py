"""A teacher's sets, and one set's page."""

from flask import render_template, request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.rounds.lifecycle import round_in_class
from webapp.classroom.sets import ownership, store
from webapp.classroom.sets.blueprint import blueprint
from webapp.classroom.sets.forms import SetForm
from webapp.classroom.sets.ownership import NoSpace, her_classes, her_set, her_sets
from webapp.puzzle_page.links import question_token
from webapp.puzzle_page.question import question_of
from webapp.web.addresses import see_other
from webapp.words.language import _


@blueprint.route("", methods=["GET", "POST"])
def every() -> ResponseReturnValue:
    """List her sets, and make an empty one."""
    form = SetForm()
    if form.validate_on_submit():
        try:
            with writing() as db:
                set_ = ownership.make_set(db, form.title.data or "", [])
            return see_other(".one", set_id=set_.id)
        except NoSpace as error:
            form.refuse("title", str(error))
    return form.page("classroom/sets/every.html", sets=her_sets())


@blueprint.route("/<int:set_id>", methods=["GET", "POST"])
def one(set_id: int) -> ResponseReturnValue:
    """Show a set, and rename it."""
    set_ = her_set(set_id)
    form = SetForm(title=set_.title)
    if form.validate_on_submit():
        title = form.title.data or ""
        if all(other.title != title for other in her_sets() if other.id != set_id):
            with writing(erases=title != set_.title) as db:
                store.rename(db, her_set(set_id), title)
            return see_other(".one", set_id=set_id)
        form.refuse("title", _("You have another set with that name."))
    questions = store.questions(get_db(), set_)
    return form.page(
        "classroom/sets/one.html",
        set=set_,
        questions={id_: question_of(puzzle) for id_, puzzle in questions.items()},
        tokens={id_: question_token(puzzle) for id_, puzzle in questions.items()},
        added=request.args.get("added", type=int),
        removed=request.args.get("removed"),
        removed_number=request.args.get("number", 0, int),
        classes=[(room, round_in_class(room)) for room in her_classes()],
    )


@blueprint.get("/<int:set_id>/delete")
def ask_to_delete(set_id: int) -> str:
    return render_template("classroom/sets/delete.html", set=her_set(set_id))


@blueprint.post("/<int:set_id>/delete")
def delete(set_id: int) -> ResponseReturnValue:
    if set_ := ownership.find_set(set_id):  # Or the form was sent twice.
        with writing(erases=True) as db:
            store.delete(db, set_)
    return see_other(".every")
