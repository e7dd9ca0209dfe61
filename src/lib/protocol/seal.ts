/** The mark of an unbroken run, on pages and on cards: a shield with a tick, to stroke in a box of 24. */
export const SEAL_PATH = 'M12 2l8 3v6c0 5-3 9-8 11-5-2-8-6-8-11V5zM8 12l3 3 5-6';
