// What people call the columns of a list, in the arcade's languages.

const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

const WORD_LABELS = setOf(`
  word words term terms vocabulary vocab wort wörter begriff begriffe vokabel vokabeln wortschatz
  збор зборови поим термин 单词 词 词语 词汇 生词`);
const CLUE_LABELS = setOf(`
  clue clues hint hints definition definitions meaning meanings translation description question
  hinweis tipp bedeutung übersetzung erklärung beschreibung frage
  трага навестување помош значење превод дефиниција опис прашање 提示 线索 释义 意思 翻译 含义 问题`);
/** Alone, each of these is more likely a word to guess. */
const OTHER_LABELS = setOf(`
  name front back answer example vorderseite rückseite antwort lösung beispiel одговор пример 答案
  english german macedonian chinese french spanish italian latin russian albanian en de mk zh fr es
  englisch deutsch mazedonisch chinesisch französisch spanisch italienisch latein russisch
  англиски германски македонски кинески француски шпански италијански руски албански
  英语 英文 德语 中文 汉语 法语 français español italiano`);
/** With one of these a cell is a phrase to learn, such as `das Wort` or `I speak German`. */
const PHRASE_WORDS = setOf(`
  the a an to my your i you is der die das ein eine mein meine dein ich du ist auf
  le la el il un une je мој јас е`);
const LIST_LABELS = setOf(`
  week unit lesson chapter list test module topic class grade year page part set
  woche lektion einheit kapitel liste thema klasse seite teil
  недела лекција тема листа одделение страна тест`);
const LONGEST_LABEL_WORDS = 3;

function isIn(labels: Set<string>, cell = ''): boolean {
  const words = cell.toLowerCase().match(/\p{L}+/gu) ?? [];
  if (/[?!]/.test(cell) || words.some((word) => PHRASE_WORDS.has(word))) return false;
  return words.length <= LONGEST_LABEL_WORDS && words.some((word) => labels.has(word));
}

const isLabel = (cell?: string): boolean =>
  [WORD_LABELS, CLUE_LABELS, OTHER_LABELS].some((labels) => isIn(labels, cell));

export const namesColumns = (row: string[]): boolean => row.slice(0, 3).filter(isLabel).length > 1;

export const namesWords = (cell?: string): boolean => isIn(WORD_LABELS, cell);

export const namesClues = (cell?: string): boolean => isIn(CLUE_LABELS, cell);

/** Such as `Week 12`, `Animals:` or `# Animals`. */
export const looksLikeTitle = (cell: string): boolean => /^#|\p{L} \d|[:：]$/u.test(cell);

/** The same, where it could be an answer too: `Week 12`, but not `Apollo 11`. */
export const namesList = (cell: string): boolean =>
  looksLikeTitle(cell) && (/^#|[:：]$/.test(cell) || isIn(LIST_LABELS, cell) || namesWords(cell));
