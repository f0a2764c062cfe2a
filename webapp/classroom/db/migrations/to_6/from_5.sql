-- Copies a version 5 database, whose tables are renamed old_*, into those of version 6.

-- All its rounds count as one day, so that the standing is as it was. Homework that is still open
-- is due when it would have closed, and takes late work for 28 days.
INSERT INTO rounds (id, room_id, number, rules, material, day, started_at, due_at, ends_at, seen_at,
    ended, ranked, team_points)
SELECT id, room_id, number, v5_rules(rules),
    coalesce((
        SELECT puzzles FROM old_pools
        WHERE round_id = id AND old_pools.number = 0 AND skill = json_extract(rules, '$.skill')
    ), opening),
    1, started_at,
    CASE WHEN json_extract(rules, '$.days') THEN ends_at END,
    ends_at + CASE WHEN json_extract(rules, '$.days') AND NOT ended THEN 28 * 86400 ELSE 0 END,
    seen_at, ended,
    CASE WHEN ended THEN (SELECT max(count(*), max(rank)) FROM old_results WHERE round_id = id) END,
    CASE WHEN ended THEN (
        SELECT json_group_object(CAST(team AS TEXT), mean) FROM (
            SELECT team, round(avg(points), 2) AS mean FROM old_results
            WHERE round_id = old_rounds.id AND team IS NOT NULL GROUP BY team
        )
    ) END
FROM old_rounds;

INSERT INTO rooms (id, code, teacher_key, projector_key, next_rules, made_up_names, locked,
    teams, wall, address, debrief, active_at)
SELECT id, code, host_key, projector_key, v5_rules(rules), made_up_names, locked,
    json_extract(v5_rules(rules), '$.teams'), iif(teams_only, 'no_names', 'top_five'), address,
    CASE slide WHEN 'debrief' THEN (
        SELECT json_object(
            'round', number,
            'question', CASE WHEN showing IS NOT NULL THEN
                coalesce(v5_question(rounds.rules, json_extract(showing, '$[1]')), 'end') END,
            'is_sent', coalesce(json_extract(showing, '$[2]'), 0),
            'steps', coalesce(json_extract(showing, '$[3]'), 0))
        FROM rounds
        WHERE room_id = old_rooms.id AND number = coalesce(json_extract(showing, '$[0]'), number)
        ORDER BY number DESC
    ) END,
    active_at
FROM old_rooms;

INSERT INTO sqlite_sequence SELECT 'pupils', seq FROM sqlite_sequence WHERE name = 'old_pupils';
INSERT INTO pupils (id, room_id, name, name_fixed, private_code, team)
SELECT id, room_id, name, name_fixed, coalesce(own_code, new_private_code()), team FROM old_pupils;

INSERT INTO former_codes SELECT seat_code, id, 1 FROM old_pupils WHERE seat_code IS NOT NULL;
INSERT INTO browsers
SELECT id, visitor, iif(in_use, 'using', 'keeping') FROM old_pupils WHERE visitor IS NOT NULL;
INSERT OR IGNORE INTO browsers SELECT pupil_id, visitor, 'signed out' FROM old_browsers;

INSERT INTO teachers SELECT visitor, room_id FROM old_hosts;
INSERT INTO lost_seats SELECT room_id, visitor, why FROM old_lost_seats;
INSERT INTO wrong_codes SELECT source, typed_at FROM old_wrong_codes;
INSERT INTO team_points SELECT room_id, team, points FROM old_team_points;

INSERT INTO results (round_id, pupil_id, joined_late, team, status, score, seconds, percent, rank,
    points, mark, activity)
SELECT round_id, pupil_id, late AND due_at IS NULL, team, status, score, seconds, percent, rank, points,
    coalesce(race_mark(board, percent, hits), v5_puzzles_mark(rules, work)),
    v5_activity(rules, work, cleared, hits)
FROM old_results JOIN rounds ON id = round_id
    LEFT JOIN old_works USING (round_id, pupil_id) LEFT JOIN old_races USING (round_id, pupil_id);

INSERT INTO races (round_id, pupil_id, mirror, revision, switches, board, log)
SELECT round_id, pupil_id, mirror, revision, switches, board, log FROM old_races;

INSERT INTO slips (round_id, pupil_id, row_number, column_number, board)
SELECT round_id, pupil_id, row_number, column_number, board FROM old_slips ORDER BY rowid;

INSERT INTO pools
SELECT round_id, skill, old_pools.number, puzzles FROM old_pools JOIN rounds ON id = round_id
WHERE puzzles != material;

-- A puzzle's source was 6 × its place + its skill's number.
INSERT INTO answers (round_id, pupil_id, number, skill, place, puzzle, reply, is_right)
SELECT round_id, pupil_id, number, v5_skill(source), source / 6, puzzle, ticked, is_right
FROM old_answers;

INSERT INTO votes (round_id, question, pupil_id, reply, any_will_do)
SELECT round_id, v5_question(rules, poll), pupil_id, little_endian(ticked),
    json_extract(rules, '$.kind') = 'race'
FROM old_votes JOIN rounds ON id = round_id;
