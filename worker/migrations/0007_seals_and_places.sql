-- Both are null where they are unknown: in older runs, and in games whose time is not judged.
ALTER TABLE runs ADD COLUMN break_ms INTEGER;
ALTER TABLE runs ADD COLUMN unbroken INTEGER;
-- How many runs its player had before it. It is null in older runs, for which they are counted.
ALTER TABLE runs ADD COLUMN runs_before INTEGER;

-- A player's best unbroken run shares the row of their best: boards of their own would double the
-- rows that a run writes.
ALTER TABLE bests ADD COLUMN unbroken INTEGER;
ALTER TABLE bests ADD COLUMN unbroken_run TEXT;
ALTER TABLE bests ADD COLUMN unbroken_score INTEGER;
ALTER TABLE bests ADD COLUMN unbroken_at INTEGER;

CREATE INDEX unbroken_in_order ON bests (board, season, unbroken_score DESC, unbroken_at, unbroken_run)
WHERE unbroken_run IS NOT NULL;

CREATE VIEW unbroken_bests AS
SELECT board, season, player, unbroken_run AS run, unbroken_score AS score,
  unbroken_at AS finished_at, TRUE AS unbroken
FROM bests WHERE unbroken_run IS NOT NULL;

-- How many of a board's players have each score, so that two rows give an exact place among any
-- number. Scores are grouped in bands of 256. A band's row counts by score, and the row 'all' by
-- band: {"3": 12, "u3": 5} says that 12 bests lie in band 3, and 5 best unbroken runs.
CREATE TABLE score_counts (
  board TEXT NOT NULL,
  season INTEGER NOT NULL,
  band TEXT NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (board, season, band)
) STRICT, WITHOUT ROWID;

INSERT INTO score_counts
SELECT board, season, band, json_group_object(item, players) FROM (
  SELECT board, season, iif(whole, 'all', score >> 8) AS band,
    '' || iif(whole, score >> 8, score) AS item, count(*) AS players
  FROM bests, (SELECT TRUE AS whole UNION ALL SELECT FALSE) GROUP BY 1, 2, 3, 4)
GROUP BY board, season, band;

-- Triggers keep the counts true whatever changes a board, an earlier Worker included. The three
-- differ only in their list of changes, which each sums first, to write no row twice.
CREATE TRIGGER count_new_best AFTER INSERT ON bests
BEGIN
  INSERT INTO score_counts
  SELECT NEW.board, NEW.season, band, json_group_object(item, change) FROM (
    SELECT iif(whole, 'all', score >> 8) AS band, prefix || iif(whole, score >> 8, score) AS item,
      sum(change) AS change
    FROM (SELECT TRUE AS whole UNION ALL SELECT FALSE), (
      SELECT NEW.score AS score, '' AS prefix, 1 AS change
      UNION ALL SELECT NEW.unbroken_score, 'u', 1)
    WHERE score IS NOT NULL GROUP BY 1, 2 HAVING sum(change))
  GROUP BY band
  ON CONFLICT DO UPDATE SET counts = json_patch(counts, (
    SELECT json_group_object(key, nullif(value + coalesce(json_extract(score_counts.counts, fullkey), 0), 0))
    FROM json_each(excluded.counts)));
END;

CREATE TRIGGER count_changed_best AFTER UPDATE ON bests
BEGIN
  INSERT INTO score_counts
  SELECT NEW.board, NEW.season, band, json_group_object(item, change) FROM (
    SELECT iif(whole, 'all', score >> 8) AS band, prefix || iif(whole, score >> 8, score) AS item,
      sum(change) AS change
    FROM (SELECT TRUE AS whole UNION ALL SELECT FALSE), (
      SELECT NEW.score AS score, '' AS prefix, 1 AS change
      UNION ALL SELECT NEW.unbroken_score, 'u', 1
      UNION ALL SELECT OLD.score, '', -1
      UNION ALL SELECT OLD.unbroken_score, 'u', -1)
    WHERE score IS NOT NULL GROUP BY 1, 2 HAVING sum(change))
  GROUP BY band
  ON CONFLICT DO UPDATE SET counts = json_patch(counts, (
    SELECT json_group_object(key, nullif(value + coalesce(json_extract(score_counts.counts, fullkey), 0), 0))
    FROM json_each(excluded.counts)));
END;

CREATE TRIGGER count_removed_best AFTER DELETE ON bests
BEGIN
  INSERT INTO score_counts
  SELECT OLD.board, OLD.season, band, json_group_object(item, change) FROM (
    SELECT iif(whole, 'all', score >> 8) AS band, prefix || iif(whole, score >> 8, score) AS item,
      sum(change) AS change
    FROM (SELECT TRUE AS whole UNION ALL SELECT FALSE), (
      SELECT OLD.score AS score, '' AS prefix, -1 AS change
      UNION ALL SELECT OLD.unbroken_score, 'u', -1)
    WHERE score IS NOT NULL GROUP BY 1, 2 HAVING sum(change))
  GROUP BY band
  ON CONFLICT DO UPDATE SET counts = json_patch(counts, (
    SELECT json_group_object(key, nullif(value + coalesce(json_extract(score_counts.counts, fullkey), 0), 0))
    FROM json_each(excluded.counts)));
END;

-- A streak reads one row for each of its days.
CREATE INDEX runs_by_day ON runs (player, day) WHERE day IS NOT NULL;

-- Of a challenge: the run that began it, however often it has been sent back since.
ALTER TABLE runs ADD COLUMN root TEXT;
CREATE INDEX runs_by_root ON runs (root, finished_at) WHERE root IS NOT NULL;

WITH RECURSIVE chain (id, root) AS (
  SELECT id, challenge FROM runs AS run WHERE challenge IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM runs WHERE id = run.challenge AND challenge IS NOT NULL)
  UNION ALL
  SELECT runs.id, chain.root FROM chain JOIN runs ON runs.challenge = chain.id)
UPDATE runs SET root = chain.root FROM chain WHERE chain.id = runs.id;

-- A challenge's runs, and the run that began it, share a table. In Hangman, first tries alone count.
UPDATE runs AS run SET boards = json_insert(
  (SELECT json_group_array(json_object('board', board, 'season', season))
    FROM run_boards WHERE run_boards.run = run.id),
  '$[#]', json_object('board', 'table/' || coalesce(root, id), 'season', 0))
WHERE (root IS NOT NULL OR id IN (SELECT root FROM runs WHERE root IS NOT NULL))
  AND NOT (game = 'hangman' AND EXISTS (
    SELECT 1 FROM runs AS earlier WHERE earlier.player = run.player
      AND earlier.finished_at < run.finished_at AND run.root IN (earlier.root, earlier.id)));

INSERT INTO bests (board, season, player, run, score, finished_at)
SELECT 'table/' || coalesce(root, run.id), 0, player, run.id, score, finished_at
FROM runs AS run LEFT JOIN players ON players.id = run.player
WHERE boards GLOB '*"table/*' AND NOT coalesce(banned, 0)
  AND (status = 'ranked' OR (status = 'unranked' AND reason = 'no_score'))
ORDER BY score DESC, finished_at
ON CONFLICT DO NOTHING;
