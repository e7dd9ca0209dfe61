-- Each challenged run had a board of its own challengers. A challenge's one table lists them all.
UPDATE runs SET boards = (
  SELECT json_group_array(json_object('board', board, 'season', season))
  FROM run_boards WHERE run = runs.id AND board NOT GLOB 'challenge/*')
WHERE challenge IS NOT NULL;

DELETE FROM bests WHERE board GLOB 'challenge/*';
DELETE FROM score_counts WHERE board GLOB 'challenge/*';
