-- Rounds

ALTER TABLE rounds ADD COLUMN ended_at INTEGER; -- when a host ended it
-- The latest run that the member began. It stays with the seat when that passes to another key.
ALTER TABLE entries ADD COLUMN latest_run TEXT;
ALTER TABLE entries ADD COLUMN begun_at INTEGER; -- of their first run
ALTER TABLE runs ADD COLUMN slow INTEGER; -- of a round's run: it took longer than its play
ALTER TABLE runs ADD COLUMN struck INTEGER; -- of a round's run: a host has taken its result out

-- Which run is a member's attempt at a daily. A seat can have had several keys, each with its own.
CREATE TABLE daily_entries (
  club TEXT NOT NULL,
  member TEXT NOT NULL,
  day TEXT NOT NULL,
  game TEXT NOT NULL,
  run TEXT NOT NULL,
  PRIMARY KEY (club, member, day, game)
) STRICT, WITHOUT ROWID;

CREATE INDEX daily_entries_by_run ON daily_entries (run);

INSERT INTO daily_entries
SELECT members.club, members.id, runs.day, runs.game, runs.id
FROM members JOIN runs ON runs.player = members.player AND runs.day IS NOT NULL
WHERE EXISTS (
  SELECT 1 FROM score_sheets
  WHERE club = members.club AND day = runs.day AND part = 0 AND instr(scores, json_quote(members.id)))
ON CONFLICT DO NOTHING;

-- A result needs its round and its member. Remove those that have lost either,
DELETE FROM entries WHERE NOT EXISTS (
  SELECT 1 FROM rounds JOIN members ON members.club = rounds.club
  WHERE rounds.id = entries.round AND members.id = entries.member AND NOT cancelled);

UPDATE score_sheets SET scores = kept.scores FROM (
  SELECT sheet.rowid AS id, (
    SELECT json_group_object(own.key, json((
      SELECT json_group_object(result.key, result.value) FROM json_each(own.value) AS result
      WHERE result.key GLOB '*/daily' OR EXISTS (
        SELECT 1 FROM entries
        WHERE round = substr(result.key, instr(result.key, '/') + 1) AND member = own.key))))
    FROM json_each(sheet.scores) AS own
    WHERE EXISTS (SELECT 1 FROM members WHERE members.club = sheet.club AND members.id = own.key)
  ) AS scores FROM score_sheets AS sheet) AS kept
WHERE score_sheets.rowid = kept.id AND score_sheets.scores != kept.scores;

-- and let there be no more, in whatever order requests arrive. Sheets are written from entries alone.
CREATE TRIGGER entry_needs_round_and_member BEFORE INSERT ON entries
WHEN NOT EXISTS (
  SELECT 1 FROM rounds JOIN members ON members.club = rounds.club
  WHERE rounds.id = NEW.round AND members.id = NEW.member AND NOT cancelled)
BEGIN
  SELECT RAISE(IGNORE);
END;

CREATE TRIGGER cancelled_round_loses_results AFTER UPDATE OF cancelled ON rounds WHEN NEW.cancelled
BEGIN
  UPDATE score_sheets SET scores = json_patch(scores, (
    SELECT json_group_object(member, json_object(iif(NEW.list, 'list', NEW.game) || '/' || NEW.id, NULL))
    FROM entries WHERE round = NEW.id))
  WHERE club = NEW.club AND day = NEW.day AND instr(scores, NEW.id);
  DELETE FROM entries WHERE round = NEW.id;
END;

CREATE TRIGGER removed_member_loses_results AFTER DELETE ON members
BEGIN
  UPDATE score_sheets SET scores = json_patch(scores, json_object(OLD.id, NULL))
  WHERE club = OLD.club AND instr(scores, json_quote(OLD.id));
  DELETE FROM entries WHERE round IN (SELECT id FROM rounds WHERE club = OLD.club) AND member = OLD.id;
  DELETE FROM daily_entries WHERE club = OLD.club AND member = OLD.id;
END;

-- Who may enter a club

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

-- Challenges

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
