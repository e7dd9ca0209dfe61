-- The player's name at the time. It is null in older acts, and erasing a player blanks it.
ALTER TABLE acts ADD COLUMN name TEXT;

-- A bit for each reason that reporters gave. It means nothing while `reported_at` is null.
ALTER TABLE runs ADD COLUMN report_reasons INTEGER NOT NULL DEFAULT 0;

-- Held runs lead the queue, however many are reported.
CREATE INDEX runs_held ON runs (finished_at) WHERE status = 'held';
-- Pruning keeps a challenged run, even while its challengers are banned or hidden.
CREATE INDEX runs_by_challenge ON runs (challenge) WHERE challenge IS NOT NULL;

-- The name without case or accents. SQL folds only ASCII, so a search fills it in for older names.
ALTER TABLE players ADD COLUMN search_key TEXT;
CREATE INDEX players_by_name ON players (search_key) WHERE name IS NOT NULL;
