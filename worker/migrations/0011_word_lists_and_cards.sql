-- What a run did with each word

-- Of a round's run in a game of words. JSON: [{"word": "CAT", "outcome": "right" | "wrong" | "unreached"}]
ALTER TABLE runs ADD COLUMN words TEXT;

-- Only Hangman has had words, one to a run. A lost word is among the run's mistakes. Any other run
-- was won, perhaps for no points, unless its log ends with a quit. That is a zero byte, which
-- base64 writes in one of three ways.
UPDATE runs SET words = json_array(json_object(
  'word', json_extract(setup, '$.word'),
  'outcome', CASE
    WHEN json_extract(mistakes, '$.words') IS NOT NULL THEN 'wrong'
    WHEN score = 0 AND (
      SELECT base64 GLOB '*AA==' OR base64 GLOB '*[AQgw]A=' OR base64 GLOB '*[AEIMQUYcgkosw048]A'
      FROM log_parts WHERE run = runs.id ORDER BY part DESC LIMIT 1) THEN 'unreached'
    ELSE 'right'
  END))
WHERE round IS NOT NULL AND game = 'hangman';

-- Challenges

-- Each challenged run had a board of its own challengers. A challenge's one table lists them all.
UPDATE runs SET boards = (
  SELECT json_group_array(json_object('board', board, 'season', season))
  FROM run_boards WHERE run = runs.id AND board NOT GLOB 'challenge/*')
WHERE challenge IS NOT NULL;

DELETE FROM bests WHERE board GLOB 'challenge/*';
DELETE FROM score_counts WHERE board GLOB 'challenge/*';

-- Lists of words

-- A club's lists of words. A list's entries are in list_parts, whose owner is the list's id.
CREATE TABLE word_lists (
  club TEXT NOT NULL,
  title_key TEXT NOT NULL, -- the title, in lower case
  id TEXT NOT NULL, -- outlasts a new title and new entries; never sent, since it may be the club's
  title TEXT NOT NULL,
  count INTEGER NOT NULL, -- of entries
  clues INTEGER NOT NULL, -- how many entries have one
  revision TEXT NOT NULL, -- random, and new with each save
  number INTEGER NOT NULL, -- rises in the order of saving
  study INTEGER NOT NULL DEFAULT 0, -- whether members may read it
  words_dealt INTEGER NOT NULL DEFAULT 0, -- so that no word comes twice before all have come once
  PRIMARY KEY (club, title_key)
) STRICT, WITHOUT ROWID;

-- A club's one list becomes its first. Its entries stay under the club's id, and clubs.words_dealt
-- stays too, since the release before reads them until the new Worker is uploaded.
INSERT INTO word_lists (club, title_key, id, title, count, clues, revision, number, words_dealt)
SELECT clubs.id, 'words', clubs.id, 'Words', count(*),
  count(json_extract(entry.value, '$.clue')), lower(hex(randomblob(8))), 0, words_dealt
FROM clubs JOIN list_parts ON owner = clubs.id, json_each(items) AS entry
GROUP BY clubs.id;

-- Rounds of words

-- A round that asks words in one run has its own copy of them in list_parts: first those that it
-- asks, then those that its game offers as wrong answers, and then the rest of their list.
ALTER TABLE rounds ADD COLUMN word_count INTEGER; -- how many it asks
ALTER TABLE rounds ADD COLUMN other_count INTEGER; -- how many its game offers
ALTER TABLE rounds ADD COLUMN setup TEXT; -- JSON, without those entries
ALTER TABLE rounds ADD COLUMN list_id TEXT; -- the list may have been deleted since
ALTER TABLE rounds ADD COLUMN list_title TEXT;
ALTER TABLE rounds ADD COLUMN calm INTEGER;
ALTER TABLE rounds ADD COLUMN missed_in TEXT; -- the round whose missed words it asks

CREATE INDEX rounds_by_list ON rounds (list_id, day, number) WHERE list_id IS NOT NULL;

-- Of a run in such a round: r (right), w (wrong) or u (unreached) for each word, in order.
ALTER TABLE runs ADD COLUMN outcomes TEXT;

CREATE TRIGGER renamed_list_renames_rounds AFTER UPDATE OF title ON word_lists
WHEN NEW.title != OLD.title
BEGIN
  UPDATE rounds SET list_title = NEW.title WHERE list_id = NEW.id;
END;

-- On a sheet, the score of every round of words is under "list/<round>".
DROP TRIGGER cancelled_round_loses_results;

CREATE TRIGGER cancelled_round_loses_results AFTER UPDATE OF cancelled ON rounds WHEN NEW.cancelled
BEGIN
  UPDATE score_sheets SET scores = json_patch(scores, (
    SELECT json_group_object(member,
      json_object(iif(NEW.list OR NEW.word_count, 'list', NEW.game) || '/' || NEW.id, NULL))
    FROM entries WHERE round = NEW.id))
  WHERE club = NEW.club AND day = NEW.day AND instr(scores, NEW.id);
  DELETE FROM entries WHERE round = NEW.id;
END;

-- Places

-- Whether a club's pages show every member's place, and not only the leaders' and the upper half's own.
ALTER TABLE clubs ADD COLUMN show_all INTEGER NOT NULL DEFAULT FALSE;

-- Cards

-- The code on a member's card. It takes the seat any number of times, and names the club too.
ALTER TABLE members ADD COLUMN card TEXT CHECK (card IS NULL OR NOT host);
-- Their name on the class list, folded, so that the list still finds a member who has been renamed.
ALTER TABLE members ADD COLUMN listed_key TEXT;
CREATE UNIQUE INDEX members_by_card ON members (card) WHERE card IS NOT NULL;
