"""What a review says of a game, and of one move in it."""

from collections import Counter
from collections.abc import Iterable

from webapp.game.log import Turn
from webapp.game.moves import Verb
from webapp.solver.judging import Appraisal, Judgement
from webapp.solver.proofs import Proof
from webapp.solver.verdicts import BadLuck
from webapp.words.guesses import risks_compared
from webapp.words.hints import Explanation, verdict_words
from webapp.words.labels import listed, short_name
from webapp.words.language import _, ngettext, sentences


def judgement_name(judgement: Judgement) -> str:
    return {
        Judgement.PROVEN: _("Sure move"),
        Judgement.MISTAKE: _("Mistake"),
        Judgement.NEEDLESS: _("No need to guess"),
        Judgement.FORCED: _("Fair guess"),
        Judgement.UNKNOWN: _("Too tangled to judge"),
    }[judgement]


def summary(judgements: Iterable[Judgement], poor: int, *, is_whole: bool) -> str:
    """Return a count of each kind of move. Of the forced guesses, `poor` were poorly chosen."""
    counts = Counter(judgements)
    proven, mistakes, needless, forced, unknown = map(counts.__getitem__, Judgement)
    fair = forced - poor
    sure = ngettext(
        "{n} move that was sure to be safe", "{n} moves that were sure to be safe", proven
    )
    spare = ngettext(
        "{n} guess that you did not need", "{n} guesses that you did not need", needless
    )
    parts = [
        (proven, sure),
        (mistakes, ngettext("{n} mistake", "{n} mistakes", mistakes)),
        (needless, spare),
        (poor, ngettext("{n} poor guess", "{n} poor guesses", poor)),
        (fair, ngettext("{n} fair guess", "{n} fair guesses", fair)),
        (unknown, ngettext("{n} move not judged", "{n} moves not judged", unknown)),
    ]
    if not counts:
        return ""
    praise = _("Nothing to mend.") if is_whole and proven + fair == counts.total() else ""
    made = listed([words for count, words in parts if count])
    return sentences(_("You made {moves}.", moves=made), praise)


def what_happened(turn: Turn) -> str:
    cell = short_name(turn.move.cell)
    if turn.move.verb is Verb.CHORD:
        done = _("You opened the cells around {cell}.", cell=cell)
    else:
        done = _("You opened {cell}.", cell=cell)
    return sentences(
        done,
        _("You hit a mine.") if turn.hit else "",
        _("You took it back.") if turn.taken_back else "",
    )


def appraisal_words(appraisal: Appraisal, turn: Turn) -> Explanation:
    position, reason = appraisal.position, appraisal.reason
    if isinstance(reason, Proof):
        if position.is_untouched:
            return Explanation(_("The first cell that you open is always safe."))
        return Explanation(_("That was certain to be safe."), reason, position)
    if isinstance(reason, BadLuck) and not turn.hit:
        fair = _("A fair guess: no cell was certain to be safe.")
        compared = risks_compared(reason, position.size.grid)
        return Explanation(sentences(fair, compared))
    words = verdict_words(reason, position, turn.before.after(turn.move).misleading_flags)
    luck = _("You were lucky.") if reason and not turn.hit else ""
    return words._replace(lead=sentences(luck, words.lead))
