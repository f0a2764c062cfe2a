-- Copies a version 1 database, whose tables are renamed old_*, into those of version 6.

INSERT INTO rooms (id, code, teacher_key, projector_key, next_rules, made_up_names, locked, active_at)
SELECT id, code, host_key, projector_key,
    v1_rules(row_count, column_count, mine_count, minutes, on_mine, coach),
    made_up_names, locked, active_at
FROM old_rooms;

INSERT INTO teachers SELECT visitor, room_id FROM old_hosts;
INSERT INTO wrong_codes SELECT source, typed_at FROM old_wrong_codes;

INSERT INTO rounds (id, room_id, number, rules, material, day, started_at, ends_at, seen_at, ended,
    ranked)
SELECT id, room_id, number, v1_round_rules(opening, ends_at - started_at, coach), v1_blob(opening),
    1, started_at, ends_at,
    started_at + coalesce((SELECT max(finished_after) FROM old_races WHERE round_id = id), 0),
    ended, CASE WHEN ended THEN (SELECT count(*) FROM old_races WHERE round_id = id) END
FROM old_rounds;

-- Finishers rank by time, and the rest by cells. A point for each pupil beaten, and for finishing.
INSERT INTO results (round_id, pupil_id, joined_late, status, score, seconds, percent, mark, rank,
    points, activity)
SELECT round_id, pupil_id, late, status, cleared, seconds, v1_percent(opening, cleared),
    race_mark(v1_blob(board), v1_percent(opening, cleared), hits),
    CASE WHEN ended THEN rank() OVER merit END,
    CASE WHEN ended THEN count(*) OVER (PARTITION BY round_id) - count(*) OVER merit
        + (status = 'won') END,
    json_object('counts', json_object('cleared', cleared, 'mines_hit', hits))
FROM old_races JOIN old_rounds ON old_rounds.id = round_id
WINDOW merit AS (
    PARTITION BY round_id ORDER BY cleared DESC, CASE status WHEN 'won' THEN seconds END
);

INSERT INTO sqlite_sequence SELECT 'pupils', seq FROM sqlite_sequence WHERE name = 'old_pupils';
INSERT INTO pupils (id, room_id, name, private_code)
SELECT id, room_id, name, new_private_code() FROM old_pupils;

INSERT INTO former_codes SELECT seat_code, id, 1 FROM old_pupils WHERE seat_code IS NOT NULL;
INSERT INTO browsers SELECT id, visitor, 'using' FROM old_pupils WHERE visitor IS NOT NULL;

-- A race's controls were four bytes of switches and two of revision.
INSERT INTO races (round_id, pupil_id, mirror, revision, switches, board, log)
SELECT round_id, pupil_id, mirror, big_endian(substr(controls, 5)), v1_blob(substr(controls, 1, 4)),
    v1_blob(board), x''
FROM old_races;

INSERT INTO slips (round_id, row_number, column_number, board)
SELECT round_id, row_number, column_number, v1_blob(board) FROM old_misses ORDER BY rowid;
