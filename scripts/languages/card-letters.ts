import { rulebook } from '../../src/lib/games/rulebook.ts';
import { readCatalogue } from './catalogues.ts';
import { extractMessages } from './extract.ts';
import { MADE_UP_NAMES } from './heuristic.ts';

/** Every character that a card in Chinese can need, but for a chosen name's. */
export async function chineseOnCards(): Promise<string> {
  const catalogue = readCatalogue('zh');
  const keys = (await extractMessages())
    .filter(({ paths }) =>
      paths.some((path) => path.startsWith('worker/') || path === MADE_UP_NAMES),
    )
    .map(({ key }) => key);
  const texts = [...keys, ...rulebook.map(({ about }) => about.title)].map((key) => catalogue[key]);
  return [...new Set(texts.join('').replace(/[ -~]/g, ''))].join('');
}
