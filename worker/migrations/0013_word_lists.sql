-- A club's lists of words. A list's entries are in list_parts, whose owner is the list's id.
CREATE TABLE word_lists (
  club TEXT NOT NULL,
  title_key TEXT NOT NULL, -- the title, in lower case
  id TEXT NOT NULL, -- outlasts a new title and new entries
  title TEXT NOT NULL,
  count INTEGER NOT NULL, -- of entries
  clues INTEGER NOT NULL, -- how many entries have one
  revision TEXT NOT NULL, -- random, and new with each save
  number INTEGER NOT NULL, -- rises in the order of saving
  study INTEGER NOT NULL DEFAULT 0, -- whether members may read it
  words_dealt INTEGER NOT NULL DEFAULT 0, -- so that no word comes twice before all have come once
  PRIMARY KEY (club, title_key)
) STRICT, WITHOUT ROWID;

-- A club's one list becomes its first. It gets an id of its own, since a club's id is secret.
INSERT INTO word_lists (club, title_key, id, title, count, clues, revision, number, words_dealt)
SELECT clubs.id, 'words', lower(hex(randomblob(8))), 'Words', count(*),
  count(json_extract(entry.value, '$.clue')), lower(hex(randomblob(8))), 0, words_dealt
FROM clubs JOIN list_parts ON owner = clubs.id, json_each(items) AS entry
GROUP BY clubs.id;

UPDATE list_parts SET owner = (SELECT id FROM word_lists WHERE club = list_parts.owner)
WHERE owner IN (SELECT club FROM word_lists);

ALTER TABLE clubs DROP COLUMN words_dealt;
