import listed from 'naughty-words/de.json';

/** Entries that are also names, or harmless. This list and the next are model-written. */
const INNOCENT = 'bonze kimme lümmel mufti popel poppen rosette schiesser'.split(' ');
const MISSING = 'ficker fotzen huren hurensöhne missgeburt nutten scheiß schlampen spast'.split(
  ' ',
);

export const GERMAN_WORDS = [...listed.filter((word) => !INNOCENT.includes(word)), ...MISSING];
