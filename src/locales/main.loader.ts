// wuchale has each message in the browser call `getRuntime`.
import toRuntime, { type Runtime } from 'wuchale/runtime';
import { currentLanguage } from '../lib/languages/language';
import { loadCatalog, loadIDs } from './.wuchale/main.proxy.js';
import { partOfGame } from './parts.js';

const runtimes: Record<string, Runtime> = {};

async function loadPart(part: string): Promise<void> {
  runtimes[part] ??= toRuntime(await loadCatalog(part, currentLanguage()));
}

function partsOfPage(pathname: string): string[] {
  const [, section, game = ''] = pathname.split('/');
  if (section === '') return ['common', 'later', 'hall'];
  return section === 'play' ? ['common', partOfGame(game)] : loadIDs;
}

const loadParts = (parts: string[]): Promise<unknown> =>
  Promise.all(parts.filter((part) => loadIDs.includes(part)).map(loadPart));

/** Downloads the words that a page can need. */
export async function loadWords(pathname: string): Promise<void> {
  await loadParts(partsOfPage(pathname));
}

/** Imports a game in the hall, which does not start with any game's words. */
export const withGameWords = <Game>(id: string, load: () => Promise<Game>): Promise<Game> =>
  loadParts([partOfGame(id)]).then(load);

/** Imports a screen whose words a game's page does not start with: see `LATER` in parts.js. */
export const withLaterWords = <Screen>(load: () => Promise<Screen>): Promise<Screen> =>
  loadPart('later').then(load);

export const getRuntime = (part: string): Runtime => runtimes[part]!;
export const getRuntimeRx = getRuntime;
