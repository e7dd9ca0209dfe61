// wuchale has each message in the browser call `getRuntime`.
import toRuntime, { type Runtime } from 'wuchale/runtime';
import { currentLanguage } from '../lib/languages/language';
import { loadCatalog, loadIDs } from './.wuchale/main.proxy.js';
import { partOfGame } from './parts.js';

const runtimes: Record<string, Runtime> = {};

async function loadPart(part: string): Promise<void> {
  runtimes[part] ??= toRuntime(await loadCatalog(part, currentLanguage()));
}

/** Downloads the words that a page can need: on a game's page the common ones and its own, elsewhere all. */
export async function loadWords(pathname: string): Promise<void> {
  const [, section, game = ''] = pathname.split('/');
  const isNeeded = (part: string): boolean =>
    section !== 'play' || part === 'common' || part === partOfGame(game);
  await Promise.all(loadIDs.filter(isNeeded).map(loadPart));
}

/** Imports a screen whose words a game's page does not start with: see `LATER` in parts.js. */
export const withLaterWords = <Screen>(load: () => Promise<Screen>): Promise<Screen> =>
  loadPart('later').then(load);

export const getRuntime = (part: string): Runtime => runtimes[part]!;
export const getRuntimeRx = getRuntime;
