-- From version 6 to 7. schema.sql says what each new column holds.

ALTER TABLE rounds ADD COLUMN present INTEGER;
ALTER TABLE results ADD COLUMN frozen TEXT;
ALTER TABLE debriefs ADD COLUMN trail TEXT NOT NULL DEFAULT '[]';
ALTER TABLE lessons ADD COLUMN trail TEXT NOT NULL DEFAULT '[]';

UPDATE lessons SET trail = json_array(json_array(step - 1, 0)) WHERE step;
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
