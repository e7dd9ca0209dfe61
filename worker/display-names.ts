import { UNNAMED } from '../src/lib/protocol/names';
import type { PlayerName } from '../src/lib/protocol/schemas';

// Model-written. Changing either list would rename every player who has not chosen a name.
const COLOURS = `Amber Aqua Azure Bronze Cherry Cobalt Copper Coral Crimson Emerald Golden Green
  Hazel Indigo Jade Lemon Lilac Lime Mango Maple Mint Navy Olive Orange Plum Purple Ruby Sage
  Scarlet Silver Teal Violet`.split(/\s+/);
const ANIMALS = `Alpaca Badger Bison Cheetah Condor Crane Dolphin Eagle Falcon Ferret Finch Fox
  Gecko Heron Ibex Jaguar Kiwi Koala Lemur Llama Lynx Marmot Moose Narwhal Newt Ocelot Orca Osprey
  Otter Owl Panda Parrot Pelican Penguin Puffin Puma Quokka Rabbit Raven Robin Salmon Sparrow Swan
  Tiger Toucan Turtle Wombat Zebra`.split(/\s+/);

/** Such as "Teal Otter". It is always the same for one player. */
function friendlyName(playerId: string): string {
  const pick = (words: string[], at: number): string | undefined =>
    words[parseInt(playerId.slice(at, at + 4), 16) % words.length];
  return `${pick(COLOURS, 0)} ${pick(ANIMALS, 4)}`;
}

/** The first four digits of every id that could have the made-up name that `isWanted` picks. */
export function idPrefixesFor(isWanted: (name: string) => boolean): string[] {
  const colour = COLOURS.findIndex((each) =>
    ANIMALS.some((animal) => isWanted(`${each} ${animal}`)),
  );
  const prefixes = [];
  for (let value = colour; value >= 0 && value < 16 ** 4; value += COLOURS.length) {
    prefixes.push(value.toString(16).padStart(4, '0'));
  }
  return prefixes;
}

/** Both of a player's names in a reply, from the one that D1 has, if it has one. */
export function namesOf(playerId: string, stored?: string | null): PlayerName {
  const name = stored ?? UNNAMED;
  return { name, displayName: name === UNNAMED ? friendlyName(playerId) : name };
}
