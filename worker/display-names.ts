import * as madeUp from '../src/lib/languages/made-up-names';
import LANGUAGES from '../src/lib/languages/names.json';
import { loadSpeaker } from '../src/lib/languages/speaker';
import { UNNAMED } from '../src/lib/protocol/names';
import type { PlayerName } from '../src/lib/protocol/schemas';

const COLOURS = Object.keys(madeUp.COLOURS);
const ANIMALS = Object.keys(madeUp.ANIMALS);

/** Such as "Teal Otter". It is always the same for one player. */
function friendlyName(playerId: string): string {
  const pick = (words: string[], at: number): string | undefined =>
    words[parseInt(playerId.slice(at, at + 4), 16) % words.length];
  return `${pick(COLOURS, 0)} ${pick(ANIMALS, 4)}`;
}

/** The English of the made-up name, in any language, that `keyOf` turns into `key`. */
export async function findMadeUpName(
  key: string,
  keyOf: (name: string) => string,
): Promise<string | undefined> {
  for (const language of Object.keys(LANGUAGES)) {
    const { say } = await loadSpeaker(language);
    // Trying every name would take too much of a request's CPU time.
    const found = COLOURS.filter((colour) => key.includes(keyOf(madeUp.colourText(colour, say))))
      .flatMap((colour) => ANIMALS.map((animal) => `${colour} ${animal}`))
      .find((name) => keyOf(madeUp.madeUpNameText(name, say)) === key);
    if (found) return found;
  }
}

/** The first four digits of every id that could have this made-up name. */
export function idPrefixesFor(name: string): string[] {
  const colour = COLOURS.indexOf(name.split(' ')[0]!);
  const prefixes = [];
  for (let value = colour; value < 16 ** 4; value += COLOURS.length) {
    prefixes.push(value.toString(16).padStart(4, '0'));
  }
  return prefixes;
}

/** Both of a player's names in a reply, from the one that D1 has, if it has one. */
export function namesOf(playerId: string, stored?: string | null): PlayerName {
  const name = stored ?? UNNAMED;
  return { name, displayName: name === UNNAMED ? friendlyName(playerId) : name };
}
