-- True once somebody has taken up the run's challenge. Its player is then on that table, ranked or not.
ALTER TABLE runs ADD COLUMN challenged INTEGER;

UPDATE runs SET challenged = TRUE
WHERE id IN (SELECT challenge FROM runs WHERE challenge IS NOT NULL)
  OR instr(boards, '"table/' || id || '"');

-- A player of a Hangman daily could challenge another player of it, knowing the word. That was a second try.
UPDATE runs AS run SET status = 'unranked', reason = 'repeat'
WHERE game = 'hangman' AND mode = 'challenge' AND boards GLOB '*"table/*'
  AND (status = 'ranked' OR (status = 'unranked' AND reason = 'no_score'))
  AND EXISTS (
    SELECT 1 FROM runs AS root JOIN runs AS daily ON daily.day = root.day
    WHERE root.id = run.root AND daily.player = run.player AND daily.setup = run.setup
      AND daily.finished_at < run.finished_at);

DELETE FROM bests WHERE (player, run) IN (SELECT player, id FROM runs WHERE reason = 'repeat');

INSERT INTO bests (board, season, player, run, score, finished_at,
  unbroken, unbroken_run, unbroken_score, unbroken_at)
SELECT 'table/' || coalesce(root, run.id), 0, player, run.id, score, finished_at,
  unbroken, iif(unbroken, run.id, NULL), iif(unbroken, score, NULL), iif(unbroken, finished_at, NULL)
FROM runs AS run LEFT JOIN players ON players.id = run.player
WHERE challenged AND boards GLOB '*"table/*' AND NOT coalesce(banned, 0)
  AND status IN ('unranked', 'held') AND reason IS NOT 'repeat'
ORDER BY score DESC, finished_at
ON CONFLICT DO UPDATE
SET run = excluded.run, score = excluded.score, finished_at = excluded.finished_at,
  unbroken = excluded.unbroken
WHERE excluded.score > bests.score;
