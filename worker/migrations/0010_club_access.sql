-- The codes that a club has had. They go on working for its members, and for nobody else.
CREATE TABLE former_codes (
  code TEXT PRIMARY KEY,
  club TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX former_codes_by_club ON former_codes (club);

-- Always empty. D1 has no ROLLBACK, so a transaction calls itself off by inserting its reason here.
CREATE TABLE refusals (
  reason TEXT NOT NULL,
  CONSTRAINT not_member CHECK (reason != 'not_member'),
  CONSTRAINT not_host CHECK (reason != 'not_host'),
  CONSTRAINT last_host CHECK (reason != 'last_host'),
  CONSTRAINT wrong_seat CHECK (reason != 'wrong_seat')
) STRICT;
