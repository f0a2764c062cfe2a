BEGIN TRANSACTION;
CREATE TABLE hosts (
        visitor TEXT NOT NULL,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, room_id)
    );
INSERT INTO "hosts" VALUES('RoSTiTfNCnHO-eF3hk3W9g',1);
CREATE TABLE misses (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        row_number INTEGER NOT NULL,
        column_number INTEGER NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, row_number, column_number)
    );
INSERT INTO "misses" VALUES(1,1,3,X'0506000401000000040008400283CFE733000000000000');
CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL,
        seat_code TEXT UNIQUE,
        UNIQUE (room_id, name_key),
        UNIQUE (visitor, room_id)
    );
INSERT INTO "pupils" VALUES(1,1,'82G11BikNtnvWwrzjvNH5Q','Zoë','zoë',NULL);
INSERT INTO "pupils" VALUES(2,1,'v2c2I0nq-L9vzEsgfn49Jg','美玲','美玲',NULL);
INSERT INTO "pupils" VALUES(3,1,'LWtxrz4eWX_z6FdL1uIKwA','Late','late',NULL);
CREATE TABLE races (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        late INTEGER NOT NULL,
        mirror INTEGER NOT NULL,
        finished_after REAL,
        status TEXT NOT NULL,
        cleared INTEGER NOT NULL,
        hits INTEGER NOT NULL,
        seconds REAL,
        controls BLOB NOT NULL,
        board BLOB NOT NULL,
        PRIMARY KEY (round_id, pupil_id)
    );
INSERT INTO "races" VALUES(1,1,0,0,20.0,'won',26,0,20.0,X'000000000005',X'05060004010105050400084002BBDFE7B7010000000001');
INSERT INTO "races" VALUES(1,2,0,1,NULL,'playing',19,1,NULL,X'000000000001',X'05060004010101040840009000389FCF07030800000000');
INSERT INTO "races" VALUES(2,1,0,0,NULL,'playing',19,0,NULL,X'000000000000',X'0506000401000000040008400283CFE733000000000000');
INSERT INTO "races" VALUES(2,2,0,1,NULL,'playing',19,0,NULL,X'010000000001',X'05060004010201040840009000309FCF07030800000000');
INSERT INTO "races" VALUES(2,3,1,2,NULL,'playing',19,0,NULL,X'000000000000',X'0506000401000000240008400083CFE733000000000000');
CREATE TABLE rooms (
        id INTEGER PRIMARY KEY,
        code TEXT NOT NULL UNIQUE,
        host_key TEXT NOT NULL,
        projector_key TEXT NOT NULL UNIQUE,
        row_count INTEGER NOT NULL,
        column_count INTEGER NOT NULL,
        mine_count INTEGER NOT NULL,
        minutes INTEGER,
        on_mine TEXT NOT NULL,
        coach INTEGER NOT NULL,
        made_up_names INTEGER NOT NULL,
        locked INTEGER NOT NULL DEFAULT 0,
        active_at REAL NOT NULL
    );
INSERT INTO "rooms" VALUES(1,'JC93H4','zqvIot_XSHeEAtO7aNIavA','4SZbzuwUSwFEjU2WCP7t8A',5,6,4,10,'penalty',1,0,1,1798243254.0);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        opening BLOB NOT NULL,
        coach INTEGER NOT NULL,
        started_at REAL NOT NULL,
        ends_at REAL,
        ended INTEGER NOT NULL DEFAULT 0,
        UNIQUE (room_id, number)
    );
INSERT INTO "rounds" VALUES(1,1,1,X'0506000401000000040008400283CFE733000000000000',1,1798243254.0,1798243854.0,1);
INSERT INTO "rounds" VALUES(2,1,2,X'0506000401000000040008400283CFE733000000000000',1,1798243274.0,1798243874.0,0);
CREATE TABLE wrong_codes (source TEXT NOT NULL, typed_at REAL NOT NULL);
CREATE INDEX races_by_pupil ON races (pupil_id);
CREATE INDEX wrong_codes_by_source ON wrong_codes (source, typed_at);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',3);
COMMIT;
PRAGMA user_version = 1;
