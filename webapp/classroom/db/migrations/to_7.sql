-- From version 6 to 7. schema.sql says what each new column holds.

ALTER TABLE rounds ADD COLUMN present INTEGER;
ALTER TABLE results ADD COLUMN frozen TEXT;
ALTER TABLE debriefs ADD COLUMN trail TEXT NOT NULL DEFAULT '[]';
ALTER TABLE lessons ADD COLUMN trail TEXT NOT NULL DEFAULT '[]';

UPDATE rounds SET present = ranked;
UPDATE rooms
SET debrief = json_set(debrief, '$.shown_at',
    max(active_at, coalesce((SELECT max(seen_at) FROM rounds WHERE room_id = rooms.id), 0)))
WHERE debrief IS NOT NULL;

CREATE TABLE barred_names (
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    fingerprint TEXT NOT NULL,
    PRIMARY KEY (room_id, fingerprint)
);
INSERT INTO barred_names
SELECT DISTINCT room_id, barred_name FROM pupils WHERE barred_name IS NOT NULL;
ALTER TABLE pupils RENAME COLUMN barred_name TO former_name;
UPDATE pupils SET former_name = NULL;
ALTER TABLE rounds ADD COLUMN can_be_finished INTEGER NOT NULL DEFAULT 1;
ALTER TABLE rounds ADD COLUMN rewards_finishing INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET can_be_finished = json_extract(rules, '$.length') IS NOT NULL
WHERE json_extract(rules, '$.kind') = 'puzzles';
UPDATE rounds SET rewards_finishing = json_extract(rules, '$.rank_by') IS 'speed'
WHERE json_extract(rules, '$.kind') = 'race';

-- After a race, version 5 asked for any safe cell. That is a fact about the question.
ALTER TABLE questions ADD COLUMN one_will_do INTEGER NOT NULL DEFAULT 0;
UPDATE questions SET one_will_do = EXISTS (
    SELECT 1 FROM votes WHERE round_id = questions.round_id AND question = key AND any_will_do
);
ALTER TABLE votes RENAME TO old_votes;
CREATE TABLE votes (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    question TEXT NOT NULL,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    reply TEXT NOT NULL,
    PRIMARY KEY (round_id, question, pupil_id)
);
INSERT INTO votes SELECT round_id, question, pupil_id, reply FROM old_votes;
DROP TABLE old_votes;

-- Rounds that are already stored go on counting.
ALTER TABLE rounds ADD COLUMN counts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE results ADD COLUMN excuse TEXT;
ALTER TABLE results ADD COLUMN own_due_at REAL;
ALTER TABLE rooms ADD COLUMN last_deleted_round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pupils ADD COLUMN school_id TEXT NOT NULL DEFAULT '';
ALTER TABLE pupils ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
UPDATE pupils SET place = id;

-- Closing homework now records when. What was closed and is not yet due was closed early.
UPDATE rounds SET ends_at = seen_at WHERE ended AND due_at > CAST(strftime('%s', 'now') AS REAL);

-- No date of leaving was kept, so a withdrawn pupil is not charged for any unfinished homework that
-- fell due after they were last seen. Nor is a pupil who joined after it was due.
UPDATE results SET excuse = 'not in class'
WHERE status IN ('ready', 'playing') AND EXISTS (
    SELECT 1 FROM rounds, pupils WHERE rounds.id = round_id AND pupils.id = pupil_id AND (
        (is_withdrawn AND due_at > pupils.seen_at)
        OR (mark IS NULL AND started_at + json_extract(activity, '$.advanced') > due_at)
    )
);

ALTER TABLE rooms ADD COLUMN is_match INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 0;

CREATE TABLE shared_boards (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    team INTEGER NOT NULL,
    board BLOB NOT NULL,
    changes INTEGER NOT NULL,
    PRIMARY KEY (round_id, team)
);

CREATE TABLE hands (
    round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    team INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    switches BLOB NOT NULL,
    board BLOB NOT NULL,
    changes INTEGER NOT NULL,
    touched TEXT NOT NULL,
    PRIMARY KEY (round_id, pupil_id)
);
CREATE INDEX hands_by_pupil ON hands (pupil_id);

CREATE TABLE rematches (
    pupil_id INTEGER PRIMARY KEY REFERENCES pupils ON DELETE CASCADE
);

-- Lessons 2 to 6 have lost their race, and three of them an example, so later steps move up.
-- A class that was at a lost step goes to the one that followed. Its race stays among its rounds.
CREATE TEMP TABLE lost_steps (lesson INTEGER, step INTEGER);
INSERT INTO lost_steps VALUES (2, 2), (2, 5), (3, 5), (4, 1), (4, 4), (5, 2), (5, 5), (6, 5);

-- A race or a debrief that is on the screens stays there, and she carries on from her page.
UPDATE rooms SET lesson = NULL WHERE json_extract(lesson, '$.page') = '' AND EXISTS (
    SELECT 1 FROM lessons WHERE room_id = rooms.id AND lesson = json_extract(rooms.lesson, '$.number')
    AND lesson <= 6 AND step + (lesson = 4) IN (5, 6)
);
UPDATE lessons SET press = 0
WHERE lesson <= 6 AND (step = 1 OR step + (lesson = 4) = 6)
   OR (lesson, step) IN (SELECT lesson, step FROM lost_steps);
UPDATE lessons SET
    step = step - (
        SELECT count(*) FROM lost_steps AS lost
        WHERE lost.lesson = lessons.lesson AND lost.step < lessons.step
    ),
    rounds = (
        SELECT json_group_array(json_array(
            json_extract(value, '$[0]') - (
                SELECT count(*) FROM lost_steps AS lost
                WHERE lost.lesson = lessons.lesson AND lost.step < json_extract(value, '$[0]')
            ),
            json_extract(value, '$[1]')
        ))
        FROM json_each(lessons.rounds)
        WHERE (lessons.lesson, json_extract(value, '$[0]')) NOT IN (SELECT * FROM lost_steps)
    );
UPDATE lessons SET trail = json_array(json_array(step - 1, 0)) WHERE step;
UPDATE lesson_votes SET step = step - 1 WHERE lesson IN (2, 4, 5);
DROP TABLE lost_steps;

ALTER TABLE rooms ADD COLUMN saved_at REAL;
CREATE TABLE teacher_links (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL DEFAULT '',
    password TEXT,
    is_kept INTEGER NOT NULL DEFAULT 0,
    made_here INTEGER NOT NULL DEFAULT 0,
    is_owners INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE link_browsers (
    visitor TEXT NOT NULL,
    link_id INTEGER NOT NULL REFERENCES teacher_links ON DELETE CASCADE,
    PRIMARY KEY (visitor, link_id)
);

CREATE TABLE link_rooms (
    link_id INTEGER NOT NULL REFERENCES teacher_links ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    is_guest INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (link_id, room_id)
);

CREATE VIEW teaching AS
SELECT visitor, room_id, 0 AS is_guest FROM teachers
UNION ALL SELECT visitor, room_id, is_guest FROM link_browsers JOIN link_rooms USING (link_id);
