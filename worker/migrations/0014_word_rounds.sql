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
