BEGIN TRANSACTION;
CREATE TABLE answers (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        number INTEGER NOT NULL,
        source INTEGER NOT NULL,
        puzzle BLOB NOT NULL,
        ticked INTEGER,
        is_right INTEGER,
        PRIMARY KEY (round_id, pupil_id, number)
    ) WITHOUT ROWID;
INSERT INTO "answers" VALUES(3,3,1,18,X'010105050491000922229929999999999990',106496,1);
INSERT INTO "answers" VALUES(3,3,2,72,X'010105050400000012210299913999999990',526450688,0);
INSERT INTO "answers" VALUES(3,3,3,30,X'010105050400119001991122919229112990',NULL,NULL);
CREATE TABLE browsers (pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, visitor TEXT NOT NULL, PRIMARY KEY (pupil_id, visitor));
INSERT INTO "browsers" VALUES(1,'EL-Es-hGKVuzlvFwThUEaA');
INSERT INTO "browsers" VALUES(2,'aM2Bpu27n2tTMgoMhMl6Jg');
INSERT INTO "browsers" VALUES(3,'aM2Bpu27n2tTMgoMhMl6Jg');
CREATE TABLE hosts (
        visitor TEXT NOT NULL,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        PRIMARY KEY (visitor, room_id)
    );
INSERT INTO "hosts" VALUES('8_pVqdeez4Lvd5E1sdVkcA',1);
INSERT INTO "hosts" VALUES('8_pVqdeez4Lvd5E1sdVkcA',2);
CREATE TABLE lost_seats (
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        why TEXT NOT NULL,
        PRIMARY KEY (room_id, visitor)
    );
CREATE TABLE pools (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        skill TEXT NOT NULL,
        number INTEGER NOT NULL,
        puzzles BLOB NOT NULL,
        PRIMARY KEY (round_id, skill, number)
    );
INSERT INTO "pools" VALUES(3,'mines',0,X'010105050419999199391129900111000000010105050699920999209292129999999990010105050499999999992222200000000000010105050499999999999929992222910000010105050699910999109941099300992000010105050499211922919221199100911000010105050499999111190001901129019990010105050493999999212321000000000000010105050699100991009333299999999990010105050499999111390002900011000000010105050601999029992493199210991000010105050699100922229999999999991990010105050400000122109992099931999990010105050691000220119212999999999990010105050699199999999999911299001190010105050499999999999922922111000000');
CREATE TABLE "pupils" (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        visitor TEXT,
        in_use INTEGER NOT NULL DEFAULT 0,
        name TEXT NOT NULL,
        name_fixed INTEGER NOT NULL DEFAULT 0,
        seat_code TEXT UNIQUE,
        points INTEGER NOT NULL DEFAULT 0
    , team INTEGER, own_code TEXT);
INSERT INTO "pupils" VALUES(1,1,'EL-Es-hGKVuzlvFwThUEaA',1,'Zoë',0,NULL,1,0,NULL);
INSERT INTO "pupils" VALUES(2,1,'aM2Bpu27n2tTMgoMhMl6Jg',1,'美玲',0,NULL,0,1,NULL);
INSERT INTO "pupils" VALUES(3,2,'aM2Bpu27n2tTMgoMhMl6Jg',1,'美玲',0,NULL,0,NULL,'9XMMFJ7CNK');
CREATE TABLE "races" (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        mirror INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        switches BLOB NOT NULL,
        board BLOB NOT NULL, log BLOB NOT NULL DEFAULT x'',
        PRIMARY KEY (round_id, pupil_id)
    );
INSERT INTO "races" VALUES(1,1,0,19,X'0200000000000000',X'010909000A01010909020000140041080001188000FDFDF7CB7FBEF5F7DE677F01000000000000000000000001',X'010013C560FC0DFCFDF7C30F3EF000000000001000101B102410251026102F103010321038103C103D103E103F104110421046105510561058');
INSERT INTO "races" VALUES(1,2,1,1,X'0200000000000000',X'010909000A01010108800050000004010201030200FFFC871F7EF8E00100000000800000000000000000000000',X'0100017CDA18577FFC871F7EF8E001000000001007');
INSERT INTO "races" VALUES(2,1,0,0,X'0200000000000000',X'010909000A010000000001848001000002C0003000FFFC731F7EFFFDF1071F0000000000000000000000000000',X'');
INSERT INTO "races" VALUES(2,2,1,1,X'0200000000000000',X'010909000A01010409010400023000080000601800FEF9F7DD4FFFF1C71F1F0000000000004000000000000000',X'010001CB4F5480FEF9F7DD0FFFF1C71F1F00001026');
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
        points INTEGER, team INTEGER,
        PRIMARY KEY (round_id, pupil_id)
    ) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,0,'won',100,0.89,100,71,0,1,1,0);
INSERT INTO "results" VALUES(1,2,0,'playing',-25,NULL,0,37,1,2,0,1);
INSERT INTO "results" VALUES(2,1,0,'playing',0,NULL,0,58,0,NULL,NULL,0);
INSERT INTO "results" VALUES(2,2,0,'playing',7,NULL,7,59,0,NULL,NULL,1);
INSERT INTO "results" VALUES(3,3,1,'playing',5,NULL,20,1,1,NULL,NULL,NULL);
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
    , address TEXT, teams_only INTEGER NOT NULL DEFAULT 0, showing TEXT, kept_until REAL NOT NULL DEFAULT 0);
INSERT INTO "rooms" VALUES(1,'Y99JCT','QUjtAKrQzBl4hnCiV675QQ','hzuUFaXQN2Iwh2LsvUYkCA','{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race", "skill": "mines", "pinned": false, "days": null, "length": null, "teams": 2}',0,0,'scores',1.79836528456492543218e+09,NULL,NULL,0,NULL,0.0);
INSERT INTO "rooms" VALUES(2,'3CKYM9','fj7KOxtmATgGAGI9ImhVQg','A5L5CxgDdR6-QIOrdrZZhQ','{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "puzzles", "skill": "mines", "pinned": false, "days": 2, "length": 10, "teams": 0}',0,0,'scores',1.79836528600015759472e+09,NULL,NULL,0,NULL,1799747686.11249);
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
INSERT INTO "rounds" VALUES(1,1,1,'{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race", "skill": "mines", "pinned": false, "days": null, "length": null, "teams": 2}',X'010909000A01000000020000140041080001188000FCFDF7C30F3EF00000000000000000000000000000000000',1.79836528487781763079e+09,NULL,1.79836528487781763079e+09,1);
INSERT INTO "rounds" VALUES(2,1,2,'{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "race", "skill": "mines", "pinned": false, "days": null, "length": null, "teams": 2}',X'010909000A010000000001848001000002C0003000FFFC731F7EFFFDF1071F0000000000000000000000000000',1.79836528591023898124e+09,NULL,1.79836528591023898124e+09,0);
INSERT INTO "rounds" VALUES(3,2,1,'{"size": {"rows": 9, "columns": 9, "mines": 10}, "minutes": null, "on_mine": "penalty", "coach": false, "rank_by": "care", "ends_when_done": false, "kind": "puzzles", "skill": "mines", "pinned": false, "days": 2, "length": 10, "teams": 0}',X'',1798365286.11249,1798538086.11249,1798365286.11249,0);
CREATE TABLE slips (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        row_number INTEGER NOT NULL,
        column_number INTEGER NOT NULL,
        board BLOB NOT NULL,
        pupil_id INTEGER REFERENCES pupils ON DELETE CASCADE
    );
INSERT INTO "slips" VALUES(1,1,2,X'010909000A01000000020000140041080001188000FCFDF7C30F3EF00000000000000000000000000000000000',2);
CREATE TABLE team_points (
        room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        team INTEGER NOT NULL,
        points REAL NOT NULL,
        PRIMARY KEY (room_id, team)
    );
INSERT INTO "team_points" VALUES(1,0,1.0);
INSERT INTO "team_points" VALUES(1,1,0.0);
CREATE TABLE votes (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        poll INTEGER NOT NULL,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        ticked BLOB NOT NULL,
        PRIMARY KEY (round_id, poll, pupil_id)
    );
CREATE TABLE works (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        pupil_id INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
        work TEXT NOT NULL,
        PRIMARY KEY (pupil_id, round_id)
    );
INSERT INTO "works" VALUES(1,1,'{"began":0,"pressed":0.8906257152557373,"advanced":0.8906257152557373,"proven":19,"guesses":0,"hints":0,"recent":"sssss","right":[0,0,0,0,0,0],"tried":[0,0,0,0,0,0]}');
INSERT INTO "works" VALUES(1,2,'{"began":0,"pressed":0.9644589424133301,"advanced":0.9644589424133301,"proven":0,"guesses":1,"hints":0,"recent":"g","right":[0,0,0,0,0,0],"tried":[0,0,0,0,0,0]}');
INSERT INTO "works" VALUES(2,1,'{"began":0,"pressed":0.0,"advanced":0.0,"proven":0,"guesses":0,"hints":0,"recent":"","right":[0,0,0,0,0,0],"tried":[0,0,0,0,0,0]}');
INSERT INTO "works" VALUES(2,2,'{"began":0,"pressed":0.03278398513793945,"advanced":0.03278398513793945,"proven":1,"guesses":0,"hints":0,"recent":"s","right":[0,0,0,0,0,0],"tried":[0,0,0,0,0,0]}');
INSERT INTO "works" VALUES(3,3,'{"began":0.060990333557128906,"pressed":0.6824166774749756,"advanced":0.6824166774749756,"proven":0,"guesses":1,"hints":0,"recent":"sg","right":[1,0,0,0,0,0],"tried":[2,0,0,0,0,0]}');
CREATE TABLE wrong_codes (source TEXT NOT NULL, typed_at REAL NOT NULL);
CREATE INDEX wrong_codes_by_source ON wrong_codes (source, typed_at);
CREATE INDEX results_by_pupil ON results (pupil_id);
CREATE INDEX races_by_pupil ON races (pupil_id);
CREATE INDEX pupils_by_room ON pupils (room_id);
CREATE INDEX pupils_by_visitor ON pupils (visitor, room_id);
CREATE UNIQUE INDEX pupils_by_own_code ON pupils (own_code);
CREATE INDEX works_by_round ON works (round_id);
CREATE INDEX slips_by_cell ON slips (round_id, row_number, column_number);
CREATE INDEX slips_by_pupil ON slips (pupil_id, round_id);
CREATE INDEX answers_by_pupil ON answers (pupil_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',3);
COMMIT;
PRAGMA user_version = 5;
