-- Whether a club's pages show every member's place, and not only the leaders' and the upper half's own.
ALTER TABLE clubs ADD COLUMN show_all INTEGER NOT NULL DEFAULT FALSE;
