ALTER TABLE runs ADD COLUMN pauses INTEGER; -- how often play went on after one; null if never
