"""The classroom's limits. The manual states them."""

MOST_ROOMS = 5000
MOST_ROOMS_PER_ADDRESS = 2500  # A whole school may share one network address.
MOST_PUPILS = 200  # In a room.
MOST_ROUNDS = 2000  # In a room.
LONGEST_TITLE = 60
LONGEST_NAME = 24  # A nickname.
LONGEST_LISTED_NAME = 60
LONGEST_SCHOOL_ID = 60
MOST_LIST_COLUMNS = 100
LARGEST_LIST = 480_000  # Bytes, as a form sends it. A Chinese character takes nine.
LONGEST_ROUND = 180  # Minutes.
MOST_TEAMS = 6
LONGEST_HOMEWORK = 90  # Days until it is due.
USUAL_HOMEWORK = 7  # Days.
LATE_DAYS = 28  # After the due date, that late work is still taken.
MOST_OPEN_HOMEWORK = 50  # In a room.
MOST_HOMEWORK_PUZZLES = 100
MOST_PUZZLES = 1000  # For one pupil in one round.
MOST_SLIPS = 20  # That the debrief keeps of one pupil's race.

LARGEST_CLASS_FILE = 16 * 1024 * 1024  # Bytes,
LONGEST_CLASS_FILE = 100 * 1024 * 1024  # and once it is unpacked.

MOST_MATCHES = 2000
MOST_MATCHES_PER_ADDRESS = 200
MOST_PLAYERS = 8  # In a match at one time,
MOST_PLAYERS_EVER = 50  # and with all who have left it.
MOST_GAMES = 200  # In a match.
MATCH_DAYS = 7  # After its last move, that a match is kept.

MOST_QUESTIONS = 50  # In a set.
MOST_SETS_PER_TEACHER = 100
MOST_SETS_PER_ADDRESS = 5000
MOST_SETS = 10_000
LONGEST_SET_FILE = 64_000  # Characters. A full set of the largest boards has about 16,000.

# Wrong codes and passwords. A class may share one address, so that limit allows three slips for
# every seat of a full room.
WRONG_CODES_PER_BROWSER = 20
WRONG_CODES_PER_ADDRESS = 600
WRONG_CODE_MINUTES = 10
