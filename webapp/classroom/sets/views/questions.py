"""Adding a question to a set, moving it, and taking it out."""

from flask import request
from flask.typing import ResponseReturnValue

from webapp.classroom.db.connection import writing
from webapp.classroom.sets import ownership, store
from webapp.classroom.sets.blueprint import blueprint
from webapp.classroom.sets.forms import SetForm
from webapp.classroom.sets.ownership import NoSpace, her_set, her_sets
from webapp.puzzle_page.links import question_in, question_token
from webapp.puzzle_page.question import question_of
from webapp.web.addresses import see_other


@blueprint.route("/add/<token>", methods=["GET", "POST"])
def choose_set(token: str) -> ResponseReturnValue:
    """Offer her sets for a question, or make a new set of it."""
    puzzle, form = question_in(token), SetForm()
    if form.validate_on_submit():
        try:
            with writing() as db:
                same = (one for one in her_sets() if one.title == form.title.data)
                set_ = next(same, None) or ownership.make_set(db, form.title.data or "", [])
                added = ownership.add_question(db, set_, puzzle)
            return see_other("sets.one", set_id=set_.id, added=added)
        except NoSpace as error:
            form.refuse("title", str(error))
    return form.page(
        "classroom/sets/add.html", question=question_of(puzzle), sets=her_sets(), token=token
    )


@blueprint.post("/<int:set_id>/add/<token>")
def add_question(set_id: int, token: str) -> ResponseReturnValue:
    """Add a question at the end, or put one back at its old number."""
    with writing() as db:
        set_ = her_set(set_id)
        added = ownership.add_question(db, set_, question_in(token))
        if number := request.args.get("number", type=int):
            ownership.move_question(db, set_, added, number)
    return see_other("sets.one", set_id=set_id, added=added)


@blueprint.post("/<int:set_id>/questions/<int:question_id>/move")
def move_question(set_id: int, question_id: int) -> ResponseReturnValue:
    with writing() as db:
        ownership.move_question(db, her_set(set_id), question_id, request.form.get("to", 1, int))
    return see_other("sets.one", set_id=set_id, _anchor=f"q{question_id}")


@blueprint.post("/<int:set_id>/questions/<int:question_id>/remove")
def remove_question(set_id: int, question_id: int) -> ResponseReturnValue:
    """The next page's address holds the question, so that she can put it back."""
    with writing() as db:
        questions = store.questions(db, her_set(set_id))
        if question_id not in questions:
            return see_other("sets.one", set_id=set_id)
        store.remove_question(db, question_id)
    token, number = question_token(questions[question_id]), list(questions).index(question_id) + 1
    return see_other("sets.one", set_id=set_id, removed=token, number=number)
