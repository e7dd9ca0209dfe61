export const MAX_MEMBERS = 200;
export const MAX_CLUBS_PER_PLAYER = 20;
/** In one club, by the UTC day. */
export const MAX_ROUNDS_PER_DAY = 200;
export const MAX_ATTEMPTS = 10;
export const MAX_LISTS = 50;
export const MAX_LIST_TITLE_LENGTH = 80;
/** UTF-16 units: the most words, each with the longest clue, and room to spare. */
export const MAX_WORD_LIST_LENGTH = 150_000;
/** A reply names this many of the entries that were skipped, and counts the rest. */
export const MAX_LISTED_SKIPS = 100;

/** A longer name is cut to this. A teacher needs surnames. */
export const MAX_MEMBER_NAME_GRAPHEMES = 24;
export const MAX_CLUB_NAME_GRAPHEMES = 40;
/** UTF-16 units: a full club, with the other columns of a school's register. */
export const MAX_CLASS_LIST_LENGTH = 50_000;

export const LIVE_SECONDS = { least: 5, most: 1800 };
export const MAX_OPEN_DAYS = 366;
/** From Start until a live round opens. A page that polls has heard of it by then. */
export const ROUND_COUNTDOWN_MS = 5000;
/** A run that is dealt this soon after the opening still has the whole play limit. */
export const START_ALLOWANCE_MS = 30_000;
/** Play goes on for this long after a host has ended a round, until every page has heard of it. */
export const END_ALLOWANCE_MS = 3000;
/** In a turn-based game, moves count if they arrive within this long of the run's time being up. */
export const LAST_TURNS_MS = 10_000;
/** A result that an outage delays still counts for this long after the close. */
export const RESULT_GRACE_MS = 60_000;

/** A page with no socket asks this often while its polls fail, and hears scores no more often. */
export const POLL_MS = 3000;
/** For news. Many proxies cut a request off after a minute. */
export const LONGEST_WAIT_SECONDS = 45;
/** A page sends its running score at most this often. A spot that others see move needs more. */
export const CLAIM_MS = { score: 2000, spot: 1000 };
export const MAX_MESSAGE_LENGTH = 256;
/** Twice what a page sends. What a socket does not use, it saves up to `mostSaved`. */
export const MESSAGE_RATE = { messages: 20, seconds: 10, mostSaved: 120 };
/** On a run's socket, as many as by HTTP. */
export const MOVE_RATE = { messages: 100, seconds: 10, mostSaved: 100 };
/** Moves that come by socket are written so many at a time. A crash or a deploy loses the rest. */
export const MOVES_PER_WRITE = 5;
/** A member's tabs and devices. One more closes their oldest. */
export const MAX_SOCKETS_PER_MEMBER = 5;

/** From one address, as wrangler.toml enforces it. */
export const WRONG_CODES_PER_MINUTE = 60;
/** How far back a club's winners and bests go. */
export const RECORD_MONTHS = 24;
