BEGIN TRANSACTION;
CREATE TABLE hosts (
        visitor TEXT NOT NULL,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, room_id)
    );
INSERT INTO "hosts" VALUES('Wv_CsFVuEIr0wY5fStBOgA',1);
CREATE TABLE lost_seats (
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        why TEXT NOT NULL,
        PRIMARY KEY (room_id, visitor)
    );
CREATE TABLE misses (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        row_number INTEGER NOT NULL,
        column_number INTEGER NOT NULL,
        board BLOB NOT NULL, pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE,
        PRIMARY KEY (round_id, row_number, column_number)
    );
INSERT INTO "misses" VALUES(1,2,6,X'010909000A01000000008400010002010401481000C001071E7FFCF0030E000000000000000000000000000000',2);
CREATE TABLE "pupils" (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT,
        in_use INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL,
        name_fixed INTEGER NOT NULL DEFAULT 0,
        seat_code TEXT UNIQUE,
        points INTEGER NOT NULL DEFAULT 0
    );
INSERT INTO "pupils" VALUES(1,1,'sEUzrXc4uL8iIgYzqA_Q_w',1,'Zoë',0,NULL,1);
INSERT INTO "pupils" VALUES(2,1,'z1mPBYeNj0bJ-zVbvVyLzw',1,'美玲',0,NULL,0);
CREATE TABLE "races" (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        mirror INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        switches BLOB NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, pupil_id)
    );
INSERT INTO "races" VALUES(1,1,0,18,X'0200000000000000',X'010909000A01010909008400010002010401481000FF79F7DE7FFDFCF3DE37EF01000000000000000000000001');
INSERT INTO "races" VALUES(1,2,1,1,X'0200000000000000',X'010909000A01010204002004010081040041021000073CF0C01F7EF8E100000000002000000000000000000000');
INSERT INTO "races" VALUES(2,1,0,1,X'0200000000000000',X'010909000A01010106100010001004000010280D002FFCE0C30FFBFCF3CF070000200000000000000000000000');
INSERT INTO "races" VALUES(2,2,1,0,X'0200000000000000',X'010909000A01000000100000100140001080026001E0E1870F7EBEF9E71F7C0000000000000000000000000000');
CREATE TABLE results (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        late INTEGER NOT NULL,
        status TEXT NOT NULL,
        score INTEGER NOT NULL,
        seconds REAL,
        percent INTEGER NOT NULL,
        cleared INTEGER NOT NULL,
        hits INTEGER NOT NULL,
        rank INTEGER,
        points INTEGER,
        PRIMARY KEY (round_id, pupil_id)
    ) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,0,'won',100,20.0,100,71,0,1,1);
INSERT INTO "results" VALUES(1,2,0,'playing',-25,NULL,0,32,1,2,0);
INSERT INTO "results" VALUES(2,1,0,'playing',4,NULL,4,50,0,NULL,NULL);
INSERT INTO "results" VALUES(2,2,0,'playing',0,NULL,0,49,0,NULL,NULL);
CREATE TABLE "rooms" (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        host_key TEXT NOT NULL,
        projector_key TEXT NOT NULL UNIQUE,
        rules TEXT NOT NULL,
        made_up_names INTEGER NOT NULL,
        locked INTEGER NOT NULL DEFAULT 0,
        slide TEXT NOT NULL DEFAULT 'scores',
        active_at REAL NOT NULL,
        found_idle_at REAL
    , address TEXT);
INSERT INTO "rooms" VALUES(1,'HHJ474','6-0GZhJdZ1k0dv6wrw-Xng','fg3E4ZVUjiq0K6V6Q3H-Zw','{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race"}',0,0,'scores',1798356322.0,NULL,NULL);
CREATE TABLE "rounds" (
        id INTEGER PRIMARY KEY,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        rules TEXT NOT NULL,
        opening BLOB NOT NULL,
        started_at REAL NOT NULL,
        ends_at REAL,
        seen_at REAL NOT NULL,
        ended INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room_id, number)
    );
INSERT INTO "rounds" VALUES(1,1,1,'{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race"}',X'010909000A01000000008400010002010401481000C001071E7FFCF0030E000000000000000000000000000000',1798356322.0,NULL,1798356342.0,1);
INSERT INTO "rounds" VALUES(2,1,2,'{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race"}',X'010909000A01000000100010001004000010280D000FFCE0C30FFBFCF3CF070000000000000000000000000000',1798356342.0,NULL,1798356342.0,0);
CREATE TABLE wrong_codes (source TEXT NOT NULL, typed_at REAL NOT NULL);
CREATE INDEX wrong_codes_by_source ON wrong_codes (source, typed_at);
CREATE INDEX results_by_pupil ON results (pupil_id);
CREATE INDEX misses_by_pupil ON misses (pupil_id);
CREATE INDEX races_by_pupil ON races (pupil_id);
CREATE INDEX pupils_by_room ON pupils (room_id);
CREATE INDEX pupils_by_visitor ON pupils (visitor, room_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
COMMIT;
PRAGMA user_version = 4;
