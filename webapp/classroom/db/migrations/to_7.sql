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
