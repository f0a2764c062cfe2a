"""The classroom's limits. docs/classroom.md states them."""

MOST_ROOMS = 200
MOST_PUPILS = 200  # In a room.
MOST_ROUNDS = 50  # In a room.
LONGEST_NAME = 24
LONGEST_ROUND = 180  # Minutes.
IDLE_DAYS = 7

# Wrong codes and passwords. A class may share one address, so that limit allows three slips for
# every seat of a full room.
WRONG_CODES_PER_BROWSER = 20
WRONG_CODES_PER_ADDRESS = 600
WRONG_CODE_MINUTES = 10
