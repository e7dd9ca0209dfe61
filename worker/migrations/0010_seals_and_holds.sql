-- Pauses

ALTER TABLE runs ADD COLUMN pauses INTEGER; -- how often play went on after one; null if never

-- The order of boards

-- A board lists runs that missed the seal (`unbroken` is 0) after all others. So a player's row holds
-- their first run in that order, and these hold their best by score. Null means the row's own run.
ALTER TABLE bests ADD COLUMN best_run TEXT;
ALTER TABLE bests ADD COLUMN best_score INTEGER;
ALTER TABLE bests ADD COLUMN best_at INTEGER;

DROP INDEX bests_in_order;
DROP TRIGGER count_new_best;
DROP TRIGGER count_changed_best;
DROP TRIGGER count_removed_best;

-- Only boards with an unsealed row change. They are counted again below.
DELETE FROM score_counts WHERE (board, season) IN (SELECT board, season FROM bests WHERE unbroken IS 0);

-- The run that takes an unsealed row may be from before the seal, which only `runs` knows of.
-- A banned player has no rows, and an erased one no runs.
UPDATE bests
SET best_run = bests.run, best_score = bests.score, best_at = bests.finished_at,
  run = other.id, score = other.score, finished_at = other.finished_at, unbroken = other.unbroken
FROM (
  SELECT board, place.season, player, id, score, finished_at, unbroken, row_number() OVER (
    PARTITION BY board, place.season, player ORDER BY score DESC, finished_at, id) AS nth
  FROM runs AS run CROSS JOIN run_boards AS place ON place.run = run.id
  WHERE player IN (SELECT player FROM bests WHERE unbroken IS 0) AND unbroken IS NOT 0
    AND (status = 'ranked' OR (board GLOB 'table/*' AND status != 'hidden'
      AND reason IS NOT 'repeat' AND (reason = 'no_score' OR challenged)))
    AND finished_at > coalesce(
      (SELECT cleared_at FROM cleared_boards WHERE board = place.board AND season = place.season), 0)
) AS other
WHERE nth = 1 AND bests.unbroken IS 0
  AND (bests.board, bests.season, bests.player) = (other.board, other.season, other.player);

CREATE INDEX bests_in_order ON bests (board, season, unbroken IS 0, score DESC, finished_at, run);

-- Unsealed rows are counted apart, under "b": {"3": 12, "b3": 2} says that band 3 has 12 rows
-- above the line and 2 below it. "u" still counts each player's best unbroken run.
INSERT INTO score_counts
SELECT board, season, band, json_group_object(item, players) FROM (
  SELECT board, season, iif(whole, 'all', score >> 8) AS band,
    prefix || iif(whole, score >> 8, score) AS item, count(*) AS players
  FROM (SELECT TRUE AS whole UNION ALL SELECT FALSE), (
    SELECT board, season, score, iif(unbroken IS 0, 'b', '') AS prefix FROM bests
    UNION ALL SELECT board, season, score, 'u' FROM unbroken_bests)
  WHERE (board, season) IN (SELECT board, season FROM bests WHERE unbroken IS 0 OR best_run IS NOT NULL)
  GROUP BY 1, 2, 3, 4)
GROUP BY board, season, band;

CREATE TRIGGER count_new_best AFTER INSERT ON bests
BEGIN
  INSERT INTO score_counts
  SELECT NEW.board, NEW.season, band, json_group_object(item, change) FROM (
    SELECT iif(whole, 'all', score >> 8) AS band, prefix || iif(whole, score >> 8, score) AS item,
      sum(change) AS change
    FROM (SELECT TRUE AS whole UNION ALL SELECT FALSE), (
      SELECT NEW.score AS score, iif(NEW.unbroken IS 0, 'b', '') AS prefix, 1 AS change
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
      SELECT NEW.score AS score, iif(NEW.unbroken IS 0, 'b', '') AS prefix, 1 AS change
      UNION ALL SELECT NEW.unbroken_score, 'u', 1
      UNION ALL SELECT OLD.score, iif(OLD.unbroken IS 0, 'b', ''), -1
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
      SELECT OLD.score AS score, iif(OLD.unbroken IS 0, 'b', '') AS prefix, -1 AS change
      UNION ALL SELECT OLD.unbroken_score, 'u', -1)
    WHERE score IS NOT NULL GROUP BY 1, 2 HAVING sum(change))
  GROUP BY band
  ON CONFLICT DO UPDATE SET counts = json_patch(counts, (
    SELECT json_group_object(key, nullif(value + coalesce(json_extract(score_counts.counts, fullkey), 0), 0))
    FROM json_each(excluded.counts)));
END;

-- Held runs that are let through

-- Of a run that was held and has been let through: its player's later run that vouched for it.
ALTER TABLE runs ADD COLUMN vouched_by TEXT;

-- Few runs are ever held, so the others write to neither index.
CREATE INDEX runs_held_by_player ON runs (player, game, season, score) WHERE status = 'held';
CREATE INDEX runs_by_voucher ON runs (vouched_by) WHERE vouched_by IS NOT NULL;

-- The run leaves the operator's queue, so the log says where it went.
CREATE TRIGGER log_let_through AFTER UPDATE OF vouched_by ON runs
BEGIN
  INSERT INTO acts (at, kind, player, run, name)
  SELECT finished_at, 'let-through', NEW.player, NEW.id, coalesce(name, 'Unknown')
  FROM runs LEFT JOIN players ON players.id = runs.player WHERE runs.id = NEW.vouched_by;
END;
