-- Every name that the operator has taken from a player. It outlasts their erasing everything, so
-- it holds no name: only a hash of the player's id and the name in a form that ignores case.
CREATE TABLE reset_names (hash TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
