-- JSON, [{"board", "season"}]: the boards that the run counts on, as its contest named them.
ALTER TABLE runs ADD COLUMN boards TEXT;

-- A row for each run and board. A run that an earlier Worker stored has no `boards`, so they are
-- worked out here as that Worker did. Filling the column in could use up a day's writes, and would
-- miss the runs that finish between this migration and the upload.
CREATE VIEW run_boards AS
SELECT runs.id AS run, json_extract(value, '$.board') AS board, json_extract(value, '$.season') AS season
FROM runs, json_each(coalesce(
  runs.boards,
  iif(challenge IS NULL, NULL,
    json_array(json_object('board', 'challenge/' || challenge, 'season', 0))),
  iif(day IS NULL, NULL,
    json_array(json_object('board', game || '/daily/' || day, 'season', runs.season))),
  json_array(
    json_object('board', game || '/all', 'season', runs.season),
    json_object(
      'board', game || '/week/' || date(finished_at / 1000, 'unixepoch', '-6 days', 'weekday 1'),
      'season', runs.season))
));
