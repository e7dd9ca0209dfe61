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
