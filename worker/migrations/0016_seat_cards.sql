-- The code on a member's card. It takes the seat any number of times, and names the club too.
ALTER TABLE members ADD COLUMN card TEXT CHECK (card IS NULL OR NOT host);
-- Their name on the class list, folded, so that the list still finds a member who has been renamed.
ALTER TABLE members ADD COLUMN listed_key TEXT;
CREATE UNIQUE INDEX members_by_card ON members (card) WHERE card IS NOT NULL;
