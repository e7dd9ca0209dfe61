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

/** The colour goes in the place of `{colour}`, so that a translation can add the ending for the animal's gender. */
export const ANIMALS: Record<string, string> = {
  Alpaca: '{colour} Alpaca',
  Badger: '{colour} Badger',
  Bison: '{colour} Bison',
  Cheetah: '{colour} Cheetah',
  Condor: '{colour} Condor',
  Crane: '{colour} Crane',
  Dolphin: '{colour} Dolphin',
  Eagle: '{colour} Eagle',
  Falcon: '{colour} Falcon',
  Ferret: '{colour} Ferret',
  Finch: '{colour} Finch',
  Fox: '{colour} Fox',
  Gecko: '{colour} Gecko',
  Heron: '{colour} Heron',
  Ibex: '{colour} Ibex',
  Jaguar: '{colour} Jaguar',
  Kiwi: '{colour} Kiwi',
  Koala: '{colour} Koala',
  Lemur: '{colour} Lemur',
  Llama: '{colour} Llama',
  Lynx: '{colour} Lynx',
  Marmot: '{colour} Marmot',
  Moose: '{colour} Moose',
  Narwhal: '{colour} Narwhal',
  Newt: '{colour} Newt',
  Ocelot: '{colour} Ocelot',
  Orca: '{colour} Orca',
  Osprey: '{colour} Osprey',
  Otter: '{colour} Otter',
  Owl: '{colour} Owl',
  Panda: '{colour} Panda',
  Parrot: '{colour} Parrot',
  Pelican: '{colour} Pelican',
  Penguin: '{colour} Penguin',
  Puffin: '{colour} Puffin',
  Puma: '{colour} Puma',
  Quokka: '{colour} Quokka',
  Rabbit: '{colour} Rabbit',
  Raven: '{colour} Raven',
  Robin: '{colour} Robin',
  Salmon: '{colour} Salmon',
  Sparrow: '{colour} Sparrow',
  Swan: '{colour} Swan',
  Tiger: '{colour} Tiger',
  Toucan: '{colour} Toucan',
  Turtle: '{colour} Turtle',
  Wombat: '{colour} Wombat',
  Zebra: '{colour} Zebra',
};

/** The server passes a speaker's `say`. In the browser, wuchale has already translated. */
export const colourText = (colour: string, say: Speaker['say'] = fill): string =>
  say(/* @wc-ignore */ `${COLOURS[colour]} | colour`);

export function madeUpNameText(english: string, say: Speaker['say'] = fill): string {
  const [colour = '', animal = ''] = english.split(' ');
  // A newer server may have a word that this page lacks.
  if (!COLOURS[colour] || !ANIMALS[animal]) return english;
  return say(ANIMALS[animal], { colour: colourText(colour, say) });
}

/** What a reader sees of a player in a reply. A chosen name is never translated. */
export const shownName = (
  { name, displayName }: { name: string; displayName: string },
  say?: Speaker['say'],
): string => (name === UNNAMED ? madeUpNameText(displayName, say) : displayName);
