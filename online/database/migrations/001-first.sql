-- Times of day are seconds since 1970, and truths are 0 or 1.
--
-- An index that begins with the level has a condition that every row meets, so that only a query that repeats it can
-- use it. A planner that takes all levels to be small would otherwise walk a huge one to find one player.

CREATE TABLE counter (last_id BIGINT NOT NULL, writes BIGINT NOT NULL);
INSERT INTO counter VALUES (0, 0);

CREATE TABLE players (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE,
  joined BIGINT NOT NULL,
  hidden SMALLINT NOT NULL DEFAULT 0,
  bytes BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE secrets (hash TEXT PRIMARY KEY, player BIGINT NOT NULL, added BIGINT NOT NULL) WITHOUT ROWID;
CREATE INDEX secrets_by_player ON secrets (player);

CREATE TABLE moves (player INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires BIGINT NOT NULL);

CREATE TABLE follows (player BIGINT NOT NULL, followed BIGINT NOT NULL, PRIMARY KEY (player, followed)) WITHOUT ROWID;
CREATE INDEX follows_by_followed ON follows (followed);

CREATE TABLE levels (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE,
  title TEXT NOT NULL,
  rules TEXT NOT NULL,
  hidden SMALLINT NOT NULL DEFAULT 0,
  revision BIGINT NOT NULL,
  people BIGINT NOT NULL DEFAULT 0,
  tools BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE published (
  level INTEGER PRIMARY KEY,
  short TEXT NOT NULL UNIQUE,
  player BIGINT NOT NULL,
  folded TEXT NOT NULL,
  theme TEXT NOT NULL,
  published BIGINT NOT NULL,
  difficulty SMALLINT NOT NULL DEFAULT 0,
  proof BIGINT NOT NULL,
  people BIGINT NOT NULL DEFAULT 0, -- as in levels, for the indexes
  code TEXT NOT NULL
);
CREATE INDEX published_by_player ON published (player, level);
CREATE INDEX published_by_difficulty ON published (difficulty, level);
CREATE INDEX published_by_ease ON published ((difficulty = 0), difficulty, level DESC);
CREATE INDEX published_by_people ON published (people, level);
CREATE INDEX published_by_both ON published (difficulty, people, level);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  level BIGINT NOT NULL,
  tools SMALLINT NOT NULL,
  player BIGINT NOT NULL,
  ticks BIGINT NOT NULL,
  shape BIGINT NOT NULL,
  uploaded BIGINT NOT NULL,
  state SMALLINT NOT NULL,
  archived SMALLINT NOT NULL DEFAULT 0,
  unchecked SMALLINT NOT NULL DEFAULT 0,
  bytes BIGINT NOT NULL,
  note TEXT NOT NULL,
  code TEXT NOT NULL,
  original TEXT NOT NULL
);
CREATE INDEX runs_by_player ON runs (player, level);
CREATE INDEX runs_by_shape ON runs (level, shape, player, ticks) WHERE ticks > 0;
CREATE INDEX runs_held ON runs (id) WHERE state = 1;
CREATE INDEX runs_unchecked ON runs (level, id) WHERE unchecked = 1;

CREATE TABLE bots (level BIGINT NOT NULL, name TEXT NOT NULL, code TEXT NOT NULL, PRIMARY KEY (level, name));

-- An entry repeats its player's name, its run's date and its run's code if that is short, so that a page reads one row for each.
CREATE TABLE entries (
  player BIGINT NOT NULL,
  level BIGINT NOT NULL,
  tools SMALLINT NOT NULL,
  ticks BIGINT NOT NULL,
  run BIGINT NOT NULL,
  name TEXT NOT NULL,
  uploaded BIGINT NOT NULL,
  code TEXT NOT NULL,
  PRIMARY KEY (player, level, tools)
);
CREATE INDEX entries_in_order ON entries (level, tools, ticks, run) WHERE run > 0;

-- A tally counts a board's entries in 256 ticks from its start: all together, and as a varint for each tick.
CREATE TABLE tallies (
  level BIGINT NOT NULL,
  tools SMALLINT NOT NULL,
  start BIGINT NOT NULL,
  entries BIGINT NOT NULL,
  counts BLOB NOT NULL,
  PRIMARY KEY (level, tools, start)
) WITHOUT ROWID;

CREATE TABLE reports (
  id INTEGER PRIMARY KEY,
  player BIGINT NOT NULL,
  about TEXT NOT NULL,
  subject BIGINT NOT NULL,
  text TEXT NOT NULL,
  sent BIGINT NOT NULL,
  UNIQUE (player, subject)
);
CREATE INDEX reports_by_subject ON reports (subject);
