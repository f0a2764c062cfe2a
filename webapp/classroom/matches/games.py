"""Starting a match's games: the first, and each rematch."""

from dataclasses import asdict
from sqlite3 import Connection

from webapp.classroom import limits
from webapp.classroom.boards.opening import size_in
from webapp.classroom.db.connection import get_db, writing
from webapp.classroom.kinds import kind_of
from webapp.classroom.kinds.race.options import RankBy
from webapp.classroom.matches import store
from webapp.classroom.matches.seat import MatchSeat
from webapp.classroom.new_round import start_round
from webapp.classroom.rooms.room import Pupil
from webapp.classroom.rooms.store import pupils
from webapp.classroom.rounds.lifecycle import end_round
from webapp.classroom.rounds.rules import Rules
from webapp.classroom.rounds.store import results, rounds
from webapp.game.sizes import LEVELS
from webapp.web.errors import RequestRefused
from webapp.words.language import _

MODES = ("race", "together")  # Each is a kind of round.
COUNTDOWN = 5  # Seconds. Every waiting page refreshes sooner than this.


def rules_for(mode: str, level: str) -> Rules:
    options = {"size": asdict(LEVELS[level]), "rank_by": RankBy.SPEED, "is_mirrored": False}
    return Rules(mode, options=options)


def level_of(rules: Rules) -> str:
    return size_in(rules.options).level


def ask_for_rematch(seat: MatchSeat, after: int, mode: str | None, level: str | None) -> None:
    """Note that a player wants a game after this one, and start it if nobody is awaited."""
    with writing() as db:
        seat = seat.read_again()
        if seat.game != after:
            return
        offered = rounds.next_rules(db, seat.room)
        asked = rules_for(mode or offered.kind, level or level_of(offered))
        if asked != offered:  # The others agreed to something else.
            rounds.offer_next(db, seat.room, asked)
            store.forget_rematch(db, seat.room)
        store.want_a_rematch(db, seat.pupil)
        is_agreed = not awaited(db, seat)
    if is_agreed:
        start(seat, after)


def awaited(db: Connection, seat: MatchSeat) -> list[Pupil]:
    """Return who has yet to agree to a rematch. Nobody waits for one who sat out the last game."""
    ready = store.wanting_a_rematch(db, seat.room)
    others = [player for player in pupils.in_room(db, seat.room) if player.id not in ready]
    lines = results.in_round(db, seat.latest) if seat.latest else []
    played = {line.pupil_id for line in lines if line.took_part or line.joined_late}
    return [player for player in others if player.id in played or len(ready) < 2]


def start(seat: MatchSeat, after: int) -> None:
    """Start the game that follows this one. It starts once, however many ask at the same time."""
    if after >= (most := limits.MOST_GAMES):
        raise RequestRefused(_("A match takes {most} games. Start a new one.", most=most))
    rules = rounds.next_rules(get_db(), seat.room)
    material = kind_of(rules).deal(rules)
    with writing() as db:
        seat = seat.read_again()
        if seat.game != after or len(pupils.in_room(db, seat.room)) < 2:
            return
        if seat.latest:
            end_round(db, seat.latest)
        store.forget_rematch(db, seat.room)
        rounds.offer_next(db, seat.room, rules)
        rounds.shift(db, start_round(db, seat.room, rules, material), COUNTDOWN)
