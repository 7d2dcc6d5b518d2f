-- A database as version 1 of the schema wrote it. Never edit it: every release must read it.
BEGIN TRANSACTION;
CREATE TABLE bests (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT, variant TEXT, rows INTEGER, columns INTEGER, cards INTEGER, time INTEGER, time_match INTEGER, moves INTEGER, moves_match INTEGER, PRIMARY KEY (player, game, variant, rows, columns, cards)) WITHOUT ROWID;
INSERT INTO "bests" VALUES(1,'dressage','classic',3,3,0,4200,851515165532,5,851515165532);
INSERT INTO "bests" VALUES(2,'dressage','classic',3,3,0,5000,851515165534,5,851515165534);
CREATE TABLE commands (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER, time INTEGER, seat INTEGER, verb TEXT, argument1 INTEGER, argument2 INTEGER, PRIMARY KEY (match, number)) WITHOUT ROWID;
INSERT INTO "commands" VALUES(851515165532,1,4200,1,'turn',1,0);
INSERT INTO "commands" VALUES(851515165532,2,4200,1,'turn',3,0);
INSERT INTO "commands" VALUES(851515165532,3,4200,1,'turn',5,0);
INSERT INTO "commands" VALUES(851515165532,4,4200,1,'turn',7,0);
INSERT INTO "commands" VALUES(851515165532,5,4200,1,'turn',9,0);
INSERT INTO "commands" VALUES(851515165534,1,8000,2,'turn',1,0);
INSERT INTO "commands" VALUES(851515165534,2,8000,2,'turn',3,0);
INSERT INTO "commands" VALUES(851515165534,3,8000,2,'turn',5,0);
INSERT INTO "commands" VALUES(851515165534,4,8000,2,'turn',7,0);
INSERT INTO "commands" VALUES(851515165534,5,8000,2,'turn',9,0);
INSERT INTO "commands" VALUES(851515165536,1,30000,1,'pour',1,0);
INSERT INTO "commands" VALUES(851515165536,2,30000,1,'pour',1,2);
INSERT INTO "commands" VALUES(851515165536,3,30000,1,'pour',2,3);
INSERT INTO "commands" VALUES(851515165536,4,30000,1,'pour',2,3);
INSERT INTO "commands" VALUES(851515165536,5,30000,1,'pour',3,1);
INSERT INTO "commands" VALUES(851515165536,6,30000,1,'pour',3,1);
INSERT INTO "commands" VALUES(851515165536,7,30000,1,'pour',3,1);
INSERT INTO "commands" VALUES(851515165536,8,30000,1,'pour',1,2);
INSERT INTO "commands" VALUES(851515165536,9,30000,1,'pour',1,2);
INSERT INTO "commands" VALUES(851515165536,10,30000,1,'pour',1,2);
INSERT INTO "commands" VALUES(851515165536,11,30000,1,'pour',0,3);
INSERT INTO "commands" VALUES(851515165536,12,30000,1,'pour',0,3);
INSERT INTO "commands" VALUES(851515165536,13,30000,1,'pour',0,3);
INSERT INTO "commands" VALUES(851515165537,1,3000,1,'pour',0,1);
INSERT INTO "commands" VALUES(851515165537,2,3000,1,'pour',0,2);
INSERT INTO "commands" VALUES(851515165539,1,0,1,'turn',1,0);
INSERT INTO "commands" VALUES(851515165539,2,0,1,'turn',1,0);
INSERT INTO "commands" VALUES(851515165539,3,0,1,'turn',1,0);
CREATE TABLE dailies (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, date TEXT, game TEXT, helped INTEGER, score INTEGER, moves INTEGER, stars INTEGER, time INTEGER, PRIMARY KEY (player, date, game)) WITHOUT ROWID;
INSERT INTO "dailies" VALUES(1,'2026-03-14','eureka',0,1,6,3,30000);
CREATE TABLE deals (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, number INTEGER, game TEXT, text TEXT, PRIMARY KEY (match, number)) WITHOUT ROWID;
INSERT INTO "deals" VALUES(851515165532,1,'dressage','###
###
###');
INSERT INTO "deals" VALUES(851515165534,1,'dressage','###
###
###');
INSERT INTO "deals" VALUES(851515165536,1,'eureka',',YRPP,,GYRG');
INSERT INTO "deals" VALUES(851515165537,1,'eureka','RRP,GGP,');
INSERT INTO "deals" VALUES(851515165539,1,'dressage','######
######
######
######
######
######');
CREATE TABLE ladder (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT, level INTEGER, stars INTEGER, PRIMARY KEY (player, game, level)) WITHOUT ROWID;
INSERT INTO "ladder" VALUES(1,'eureka',3,3);
CREATE TABLE matches (id INTEGER PRIMARY KEY, owner INTEGER NOT NULL UNIQUE, finished INTEGER, sequence INTEGER, saved_at INTEGER, setup TEXT, mode TEXT, level INTEGER, date TEXT, round INTEGER, length INTEGER, command_count INTEGER);
INSERT INTO "matches" VALUES(851515165532,-6260430898342771516,1,1,1798199965,'{"game":"dressage","seed":"1","seats":[{"player":"human"}],"target":1,"rows":3,"columns":3}','free',0,'2026-03-14',1,4200,5);
INSERT INTO "matches" VALUES(851515165534,1133877554635529808,1,2,1798199965,'{"game":"dressage","seed":"1","seats":[{"player":"human"},{"player":"human"}],"target":1,"rows":3,"columns":3}','free',0,'2026-03-14',1,8010,5);
INSERT INTO "matches" VALUES(851515165536,-6475935392228970186,1,3,1798199965,'{"game":"eureka","seed":"20260314","seats":[{"player":"human"}],"target":1,"par":6,"tube_set":"advanced"}','daily',0,'2026-03-14',1,30000,13);
INSERT INTO "matches" VALUES(851515165537,6197588751495533153,1,4,1798199965,'{"game":"eureka","seed":"3","seats":[{"player":"human"}],"target":1,"par":2}','ladder',3,'2026-03-14',1,3000,2);
INSERT INTO "matches" VALUES(851515165539,-2677693681518389839,0,3,1798199965,'{"game":"dressage","seed":"0","seats":[{"player":"human"}],"target":1,"rows":6,"columns":6}','free',0,'2026-03-14',1,0,3);
CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE COLLATE NOCASE);
INSERT INTO "players" VALUES(1,'Ada');
INSERT INTO "players" VALUES(2,'Zoë "Z"');
CREATE TABLE rivals (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, kind TEXT, rival INTEGER REFERENCES players ON DELETE CASCADE, wins INTEGER, losses INTEGER, draws INTEGER);
INSERT INTO "rivals" VALUES(1,'human',2,0,1,0);
INSERT INTO "rivals" VALUES(2,'human',1,1,0,0);
CREATE TABLE runs (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, setup TEXT, score INTEGER, time INTEGER, match INTEGER, PRIMARY KEY (player, setup)) WITHOUT ROWID;
INSERT INTO "runs" VALUES(1,'{"game":"dressage","seed":"0","seats":[{"player":"human"}],"target":1,"rows":3,"columns":3}',1,4200,851515165532);
INSERT INTO "runs" VALUES(1,'{"game":"eureka","seed":"20260314","seats":[{"player":"human"}],"target":1,"par":6,"tube_set":"advanced"}',1,30000,851515165536);
INSERT INTO "runs" VALUES(1,'{"game":"eureka","seed":"3","seats":[{"player":"human"}],"target":1,"par":2}',1,3000,851515165537);
CREATE TABLE seats (match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE, seat INTEGER, name TEXT, player INTEGER REFERENCES players ON DELETE SET NULL, device TEXT, score INTEGER, PRIMARY KEY (match, seat)) WITHOUT ROWID;
INSERT INTO "seats" VALUES(851515165532,1,'Ada',1,'mouse',1);
INSERT INTO "seats" VALUES(851515165534,1,'Ada',1,'mouse',0);
INSERT INTO "seats" VALUES(851515165534,2,'Zoë "Z"',2,'keys1',1);
INSERT INTO "seats" VALUES(851515165536,1,'Ada',1,'mouse',1);
INSERT INTO "seats" VALUES(851515165537,1,'Ada',1,'mouse',1);
INSERT INTO "seats" VALUES(851515165539,1,'Ada',1,'mouse',0);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('tutorial.eureka','seen');
CREATE TABLE totals (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT, matches INTEGER, wins INTEGER, stars INTEGER, PRIMARY KEY (player, game)) WITHOUT ROWID;
INSERT INTO "totals" VALUES(1,'dressage',2,0,3);
INSERT INTO "totals" VALUES(1,'eureka',2,0,6);
INSERT INTO "totals" VALUES(2,'dressage',1,1,0);
CREATE TABLE weeks (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, game TEXT, monday TEXT, answers INTEGER, time INTEGER, PRIMARY KEY (player, game, monday)) WITHOUT ROWID;
INSERT INTO "weeks" VALUES(1,'dressage','2026-03-09',1,4200);
INSERT INTO "weeks" VALUES(1,'eureka','2026-03-09',2,33000);
INSERT INTO "weeks" VALUES(2,'dressage','2026-03-09',1,5000);
CREATE INDEX matches_in_order ON matches (finished, sequence);
CREATE TRIGGER seats_follow_names AFTER UPDATE OF name ON players BEGIN UPDATE seats SET name = new.name WHERE player = new.id; END;
CREATE UNIQUE INDEX rivals_once ON rivals (player, kind, ifnull(rival, 0));
COMMIT;
PRAGMA user_version = 1;
