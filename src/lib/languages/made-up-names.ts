// The API's made-up names are English, such as "Teal Otter". Each reader sees them in their own language.
// Model-written. Changing the keys of either table, or their order, would rename every unnamed player.
import { UNNAMED } from '../protocol/names';
import { fill } from './fill';
import type { Speaker } from './speaker';

// @wc-context: colour
export const COLOURS: Record<string, string> = {
  Amber: 'Amber',
  Aqua: 'Aqua',
  Azure: 'Azure',
  Bronze: 'Bronze',
  Cherry: 'Cherry',
  Cobalt: 'Cobalt',
  Copper: 'Copper',
  Coral: 'Coral',
  Crimson: 'Crimson',
  Emerald: 'Emerald',
  Golden: 'Golden',
  Green: 'Green',
  Hazel: 'Hazel',
  Indigo: 'Indigo',
  Jade: 'Jade',
  Lemon: 'Lemon',
  Lilac: 'Lilac',
  Lime: 'Lime',
  Mango: 'Mango',
  Maple: 'Maple',
  Mint: 'Mint',
  Navy: 'Navy',
  Olive: 'Olive',
  Orange: 'Orange',
  Plum: 'Plum',
  Purple: 'Purple',
  Ruby: 'Ruby',
  Sage: 'Sage',
  Scarlet: 'Scarlet',
  Silver: 'Silver',
  Teal: 'Teal',
  Violet: 'Violet',
};

/** The colour goes in the place of `{0}`, so that a translation can add the ending for the animal's gender. */
export const ANIMALS: Record<string, string> = {
  Alpaca: '{0} Alpaca',
  Badger: '{0} Badger',
  Bison: '{0} Bison',
  Cheetah: '{0} Cheetah',
  Condor: '{0} Condor',
  Crane: '{0} Crane',
  Dolphin: '{0} Dolphin',
  Eagle: '{0} Eagle',
  Falcon: '{0} Falcon',
  Ferret: '{0} Ferret',
  Finch: '{0} Finch',
  Fox: '{0} Fox',
  Gecko: '{0} Gecko',
  Heron: '{0} Heron',
  Ibex: '{0} Ibex',
  Jaguar: '{0} Jaguar',
  Kiwi: '{0} Kiwi',
  Koala: '{0} Koala',
  Lemur: '{0} Lemur',
  Llama: '{0} Llama',
  Lynx: '{0} Lynx',
  Marmot: '{0} Marmot',
  Moose: '{0} Moose',
  Narwhal: '{0} Narwhal',
  Newt: '{0} Newt',
  Ocelot: '{0} Ocelot',
  Orca: '{0} Orca',
  Osprey: '{0} Osprey',
  Otter: '{0} Otter',
  Owl: '{0} Owl',
  Panda: '{0} Panda',
  Parrot: '{0} Parrot',
  Pelican: '{0} Pelican',
  Penguin: '{0} Penguin',
  Puffin: '{0} Puffin',
  Puma: '{0} Puma',
  Quokka: '{0} Quokka',
  Rabbit: '{0} Rabbit',
  Raven: '{0} Raven',
  Robin: '{0} Robin',
  Salmon: '{0} Salmon',
  Sparrow: '{0} Sparrow',
  Swan: '{0} Swan',
  Tiger: '{0} Tiger',
  Toucan: '{0} Toucan',
  Turtle: '{0} Turtle',
  Wombat: '{0} Wombat',
  Zebra: '{0} Zebra',
};

/** The server passes a speaker's `say`. In the browser, the build has already translated. */
export const colourText = (colour: string, say: Speaker['say'] = fill): string =>
  say(/* @wc-ignore */ `${COLOURS[colour]} | colour`);

export function madeUpNameText(english: string, say: Speaker['say'] = fill): string {
  const [colour = '', animal = ''] = english.split(' ');
  // A newer server may have a word that this page lacks.
  if (!COLOURS[colour] || !ANIMALS[animal]) return english;
  return say(ANIMALS[animal], colourText(colour, say));
}

/** What a reader sees of a player in a reply. A chosen name is never translated. */
export const shownName = (
  { name, displayName }: { name: string; displayName: string },
  say?: Speaker['say'],
): string => (name === UNNAMED ? madeUpNameText(displayName, say) : displayName);
