-- Version 7 of the room database. Times are seconds since 1970.
-- AUTOINCREMENT keeps an id from being used again, so an old page cannot reach a newcomer.
-- A visitor is the random id in a browser's session cookie.

-- Rooms, and who is in them

CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    code TEXT NOT NULL UNIQUE,
    is_match INTEGER NOT NULL DEFAULT 0,       -- Between friends, with no teacher.
    title TEXT NOT NULL DEFAULT '',
    teacher_key TEXT NOT NULL,                 -- In the link to this one class.
    projector_key TEXT NOT NULL UNIQUE,
    next_rules TEXT NOT NULL,                  -- JSON: what the teacher chose last.
    zone TEXT,                                 -- Such as Europe/Paris. Empty for the server's own.
    has_list INTEGER NOT NULL DEFAULT 0,       -- Only a private code takes a seat.
    left_out TEXT NOT NULL DEFAULT '',         -- Only earlier releases wrote it.
    made_up_names INTEGER NOT NULL,
    locked INTEGER NOT NULL DEFAULT 0,
    teams INTEGER NOT NULL DEFAULT 0,          -- How many have been dealt.
    wall TEXT NOT NULL DEFAULT 'top_five',     -- Whom the projector names.
    address TEXT,                              -- Of the network that the teacher picked.
    debrief TEXT,                              -- JSON: how far the projected debrief has got.
    lesson TEXT,                               -- JSON: the ready lesson on the projector.
    last_deleted_round INTEGER NOT NULL DEFAULT 0,  -- The highest number that one had.
    saved_at REAL,                             -- When it was last saved as a file.
    opened_from TEXT,                          -- A keyed hash of a network address.
    active_at REAL NOT NULL
);

CREATE TABLE teachers (
    visitor TEXT NOT NULL,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (visitor, room_id)
);

-- A teacher's own link, which opens all her classes. `teachers` has the browsers that were let into
-- one class, by its own link.
CREATE TABLE teacher_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    password TEXT,                             -- A keyed hash of the host's, once she has given it.
    is_kept INTEGER NOT NULL DEFAULT 0,        -- She has said that she has a copy.
    made_here INTEGER NOT NULL DEFAULT 0,      -- By a browser on the server's own computer.
    is_owners INTEGER NOT NULL DEFAULT 0       -- `serve --open` lets a browser in by this one.
);

CREATE TABLE link_browsers (
    visitor TEXT NOT NULL,
    link_id INTEGER NOT NULL REFERENCES teacher_links ON DELETE CASCADE,
    PRIMARY KEY (visitor, link_id)
);

CREATE TABLE link_rooms (
    link_id INTEGER NOT NULL REFERENCES teacher_links ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    is_guest INTEGER NOT NULL DEFAULT 0,       -- Someone else's class on the owner's computer.
    PRIMARY KEY (link_id, room_id)
);

CREATE VIEW teaching AS
SELECT visitor, room_id, 0 AS is_guest FROM teachers
UNION ALL SELECT visitor, room_id, is_guest FROM link_browsers JOIN link_rooms USING (link_id);

CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    name_fixed INTEGER NOT NULL DEFAULT 0,     -- The teacher chose it.
    former_name TEXT,                          -- Their nickname, before a generated one.
    school_id TEXT NOT NULL DEFAULT '',        -- From her register.
    place INTEGER NOT NULL DEFAULT 0,          -- In her register. Equals stand as they were added.
    private_code TEXT NOT NULL UNIQUE,
    team INTEGER,
    extra_time INTEGER NOT NULL DEFAULT 0,     -- As a percentage of any time limit.
    is_withdrawn INTEGER NOT NULL DEFAULT 0,
    seen_at REAL NOT NULL DEFAULT 0            -- To within a few minutes.
);
CREATE INDEX pupils_by_room ON pupils (room_id);

-- Nicknames that the teacher replaced. They stay barred after their pupil is deleted.
CREATE TABLE barred_names (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,                 -- A hash.
    PRIMARY KEY (room_id, fingerprint)
);

-- Codes that were replaced, and the one-time seat codes of earlier releases.
CREATE TABLE former_codes (
    code TEXT PRIMARY KEY,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    works_once INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX former_codes_by_pupil ON former_codes (pupil_id);

-- Every browser that has ever held each seat.
CREATE TABLE browsers (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    state TEXT NOT NULL,                       -- 'using', 'keeping' for later, or 'signed out'.
    PRIMARY KEY (pupil_id, visitor)
);
CREATE INDEX browsers_by_visitor ON browsers (visitor);

CREATE TABLE lost_seats (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    why TEXT NOT NULL,
    PRIMARY KEY (room_id, visitor)
);

CREATE TABLE wrong_codes (
    source TEXT NOT NULL,                      -- A visitor, or a keyed hash of an address.
    typed_at REAL NOT NULL
);
CREATE INDEX wrong_codes_by_source ON wrong_codes (source, typed_at);

-- Rounds of every kind

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    rules TEXT NOT NULL,                       -- JSON.
    material BLOB NOT NULL,                    -- What its kind dealt: a board, or puzzles.
    can_be_finished INTEGER NOT NULL DEFAULT 1,
    rewards_finishing INTEGER NOT NULL DEFAULT 0,  -- With one point more.
    is_shared INTEGER NOT NULL DEFAULT 0,      -- Each team has one result.
    counts INTEGER NOT NULL DEFAULT 1,         -- Towards the marks. Otherwise it is practice.
    day INTEGER,                               -- Of the room's days of lessons. Homework has none.
    started_at REAL NOT NULL,
    due_at REAL,                               -- Only homework has one.
    ends_at REAL,
    added_minutes INTEGER NOT NULL DEFAULT 0,
    seen_at REAL NOT NULL,                     -- The latest time that it is known to have reached.
    ended INTEGER NOT NULL DEFAULT 0,
    ranked INTEGER,                            -- When it ends: how many pupils took part,
    present INTEGER,                           -- how many were here,
    team_points TEXT,                          -- and JSON of each team's mean points.
    UNIQUE (room_id, number)
);
CREATE INDEX rounds_by_day ON rounds (room_id, day);
CREATE INDEX open_rounds ON rounds (room_id) WHERE NOT ended;

CREATE TABLE results (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    joined_late INTEGER NOT NULL,
    team INTEGER,
    status TEXT NOT NULL,
    score INTEGER NOT NULL,
    seconds REAL,
    percent INTEGER NOT NULL,
    mark INTEGER,                              -- Empty for a pupil who is absent.
    rank INTEGER,                              -- Rank and points are set when the round ends.
    points INTEGER,
    activity TEXT NOT NULL,                    -- JSON.
    excuse TEXT,                               -- 'by teacher', or 'not in class'.
    own_due_at REAL,                           -- A later date for this pupil's homework.
    frozen TEXT,                               -- JSON: how they stood when the projector froze.
    PRIMARY KEY (round_id, pupil_id)
) WITHOUT ROWID;
CREATE INDEX results_by_pupil ON results (pupil_id);

-- The totals since the teams were dealt, or since the day's first round.
CREATE TABLE team_points (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    team INTEGER NOT NULL,
    points REAL NOT NULL,
    PRIMARY KEY (room_id, team)
);

-- Races

CREATE TABLE races (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    mirror INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    switches BLOB NOT NULL,
    board BLOB NOT NULL,
    log BLOB NOT NULL,
    PRIMARY KEY (round_id, pupil_id)
);
CREATE INDEX races_by_pupil ON races (pupil_id);

-- Each position in which a pupil took a needless risk, with their mirror undone.
CREATE TABLE slips (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER,                          -- It outlasts the pupil. Version 1 stored none.
    row_number INTEGER NOT NULL,
    column_number INTEGER NOT NULL,
    board BLOB NOT NULL
);
CREATE INDEX slips_by_pupil ON slips (round_id, pupil_id);

-- Boards that a team clears together

CREATE TABLE shared_boards (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    team INTEGER NOT NULL,                     -- 0 if the round has no teams.
    board BLOB NOT NULL,
    changes INTEGER NOT NULL,                  -- How many presses have changed it.
    PRIMARY KEY (round_id, team)
);

-- Each player's part in one.
CREATE TABLE hands (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    team INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    switches BLOB NOT NULL,
    board BLOB NOT NULL,                       -- As their last move left it.
    changes INTEGER NOT NULL,                  -- How many of the board's are theirs.
    touched TEXT NOT NULL,                     -- In hexadecimal: the cells that they changed last.
    PRIMARY KEY (round_id, pupil_id)
);
CREATE INDEX hands_by_pupil ON hands (pupil_id);

-- Matches between friends

-- The players who want another game.
CREATE TABLE rematches (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE
);

-- Puzzle rounds

-- The puzzles that were dealt after the round's start, as pupils came to need them.
CREATE TABLE pools (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    skill TEXT NOT NULL,
    number INTEGER NOT NULL,
    puzzles BLOB NOT NULL,
    PRIMARY KEY (round_id, skill, number)
);

CREATE TABLE answers (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    number INTEGER NOT NULL,
    skill TEXT NOT NULL,
    place INTEGER NOT NULL,                    -- In her set, or among the round's of that skill.
    puzzle BLOB NOT NULL,                      -- As this pupil got it, mirrored.
    reply TEXT,                                -- Empty until the pupil answers.
    is_right INTEGER,
    PRIMARY KEY (round_id, pupil_id, number)
) WITHOUT ROWID;
CREATE INDEX answers_by_pupil ON answers (pupil_id);

-- A teacher's own questions. A round takes a copy of them.

CREATE TABLE sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    made_from TEXT NOT NULL                    -- A keyed hash of a network address.
);

CREATE TABLE set_questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    place INTEGER NOT NULL,
    puzzle BLOB NOT NULL
);
CREATE INDEX set_questions_by_set ON set_questions (set_id, place);

-- There are no accounts, so a set is for whoever teaches any room that holds it.
CREATE TABLE room_sets (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    set_id INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE,
    is_inherited INTEGER NOT NULL,             -- The room was opened after the set was made.
    PRIMARY KEY (room_id, set_id)
) WITHOUT ROWID;
CREATE INDEX room_sets_by_set ON room_sets (set_id);

CREATE TRIGGER set_goes_with_its_last_room AFTER DELETE ON room_sets
WHEN NOT EXISTS (SELECT 1 FROM room_sets WHERE set_id = old.set_id)
BEGIN
    DELETE FROM sets WHERE id = old.set_id;
END;

-- The debrief

-- What there is to go over after a round. It is worked out when the debrief is first opened.
CREATE TABLE debriefs (
    round_id INTEGER PRIMARY KEY REFERENCES rounds ON DELETE CASCADE,
    seen_at REAL NOT NULL,                     -- The round's, which moves if it is played again.
    was_played INTEGER NOT NULL,
    lacked TEXT,                               -- The skill that most pupils lacked,
    lacking INTEGER NOT NULL,                  -- and how many they were.
    trail TEXT NOT NULL DEFAULT '[]'           -- JSON: the stages that led to the latest, and it.
);

CREATE TABLE questions (
    round_id INTEGER NOT NULL REFERENCES debriefs ON DELETE CASCADE,
    place INTEGER NOT NULL,
    key TEXT NOT NULL,
    puzzle BLOB NOT NULL,
    pupils INTEGER NOT NULL,                   -- How many got it wrong.
    pitfall_row INTEGER,                       -- The cell that they opened.
    pitfall_column INTEGER,
    one_will_do INTEGER NOT NULL DEFAULT 0,    -- Any one safe cell is a whole answer.
    PRIMARY KEY (round_id, place)
);

CREATE TABLE votes (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    question TEXT NOT NULL,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    reply TEXT NOT NULL,
    PRIMARY KEY (round_id, question, pupil_id)
);

-- Ready lessons

CREATE TABLE lessons (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    lesson INTEGER NOT NULL,                   -- The number that its file's name starts with.
    step INTEGER NOT NULL,
    press INTEGER NOT NULL,
    rounds TEXT NOT NULL,                      -- JSON: pairs of a step and the round that it started.
    trail TEXT NOT NULL DEFAULT '[]',          -- JSON: the steps and presses that led here.
    PRIMARY KEY (room_id, lesson)
);

CREATE TABLE lesson_votes (
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    lesson INTEGER NOT NULL,
    step INTEGER NOT NULL,
    reply TEXT NOT NULL,
    PRIMARY KEY (pupil_id, lesson, step)
);
