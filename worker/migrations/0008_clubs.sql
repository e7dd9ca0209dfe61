CREATE TABLE clubs (
  id TEXT PRIMARY KEY, -- random, and never sent to anybody: it also signs the club's tickets
  code TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  search_key TEXT NOT NULL, -- the name, folded, for the operator's search
  open INTEGER NOT NULL DEFAULT 1, -- whether anybody with the code may join
  dailies INTEGER NOT NULL DEFAULT 1, -- whether the world's dailies count as rounds
  words_dealt INTEGER NOT NULL DEFAULT 0, -- so that no word comes twice before all have come once
  created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A member's results belong to their `id`, so a host can hand the seat to a new key.
CREATE TABLE members (
  club TEXT NOT NULL,
  id TEXT NOT NULL,
  player TEXT NOT NULL,
  name TEXT NOT NULL,
  name_key TEXT NOT NULL, -- the name, folded
  host INTEGER NOT NULL DEFAULT 0,
  number INTEGER NOT NULL, -- rises in the order of joining
  seat_code TEXT, -- lets a new key take this seat, once
  seat_code_until INTEGER,
  PRIMARY KEY (club, id),
  UNIQUE (player, club),
  UNIQUE (club, name_key)
) STRICT, WITHOUT ROWID;

CREATE TABLE rounds (
  id TEXT PRIMARY KEY,
  club TEXT NOT NULL,
  game TEXT NOT NULL,
  version INTEGER NOT NULL,
  options TEXT, -- JSON, as the host chose them
  attempts INTEGER NOT NULL, -- how many runs each member has
  list INTEGER NOT NULL, -- each run has a setup of its own, and their scores add up
  seconds INTEGER, -- of a live round: its play limit
  evening INTEGER, -- of a live round: when the first of its unbroken series opened
  day TEXT NOT NULL, -- the UTC day on which it was set
  number INTEGER NOT NULL, -- among the club's rounds of that day, from 0
  opens_at INTEGER NOT NULL,
  closes_at INTEGER NOT NULL, -- a live round's moves up once all who began have finished
  settles_at INTEGER NOT NULL, -- from then on no result can arrive
  cancelled INTEGER NOT NULL DEFAULT 0,
  UNIQUE (club, day, number)
) STRICT, WITHOUT ROWID;

-- An open round may have been set long ago.
CREATE INDEX open_rounds ON rounds (club, closes_at) WHERE seconds IS NULL;

-- A club's words, or a round's setups: JSON arrays, cut up so that an export can be restored.
CREATE TABLE list_parts (
  owner TEXT NOT NULL,
  part INTEGER NOT NULL,
  items TEXT NOT NULL,
  PRIMARY KEY (owner, part)
) STRICT;

-- How a member who has begun a round stands in it.
CREATE TABLE entries (
  round TEXT NOT NULL,
  member TEXT NOT NULL,
  begun INTEGER NOT NULL, -- runs
  finished INTEGER NOT NULL DEFAULT 0,
  score INTEGER, -- null until a run counts
  run TEXT, -- their best
  PRIMARY KEY (round, member)
) STRICT, WITHOUT ROWID;

-- A day's scores again, many rounds to a row, so that a month's table reads few rows. JSON:
-- {"<member>": {"<game>/<round>": 120, "<game>/daily": 80, "list/<round>": 300}}
CREATE TABLE score_sheets (
  club TEXT NOT NULL,
  day TEXT NOT NULL,
  part INTEGER NOT NULL,
  scores TEXT NOT NULL,
  PRIMARY KEY (club, day, part)
) STRICT;

ALTER TABLE runs ADD COLUMN round TEXT;
ALTER TABLE runs ADD COLUMN member TEXT;
ALTER TABLE runs ADD COLUMN mistakes TEXT; -- of a round's run. JSON: {"<kind>": {"<item>": count}}
CREATE INDEX runs_by_round ON runs (round, member) WHERE round IS NOT NULL;
