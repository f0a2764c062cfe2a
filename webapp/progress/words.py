"""What the page of progress says of losses."""

from webapp.progress.next_skill import NextSkill
from webapp.solo.history import Cause
from webapp.solver.judging import Judgement
from webapp.words.language import _, ngettext, sentences
from webapp.words.review import judgement_name


def cause_name(cause: Cause) -> str:
    match cause:
        case Cause.MISTAKE:
            return judgement_name(Judgement.MISTAKE)
        case Cause.NEEDLESS_RISK:
            return judgement_name(Judgement.NEEDLESS)
        case Cause.POOR_GUESS:
            return _("Poor guess")
        case Cause.BAD_LUCK:
            return _("Bad luck")
    return ""


def advice_reason(advice: NextSkill) -> str:
    """Return why this is the thing to practise."""
    if advice.avoidable:
        return ngettext(
            "This was what you needed in the last game that you lost.",
            "This was what you needed in {count} of the last {n} games that you lost.",
            advice.losses,
            count=advice.avoidable,
        )
    only_unlucky = advice.losses and advice.unlucky == advice.losses
    return sentences(
        _("Lately you have lost only through bad luck.") if only_unlucky else "",
        _("This is your next skill in the course.")
        if advice.skill
        else _("You have mastered every skill, so play for a better time."),
    )
