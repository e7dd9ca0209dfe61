ALTER TABLE runs ADD COLUMN pauses INTEGER; -- how many had a fresh seed; null if none
