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
