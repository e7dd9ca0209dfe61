export interface Fighter {
  hp: number;
  attack: number;
  defence: number;
}

export interface Monster extends Fighter {
  experience: number;
  gold: number;
}

export type Gain = Partial<Fighter & { gold: number }>;

/**
 * A group of rooms: the gate (a door or a monster) of each, and their contents, as tiles in any
 * order.
 */
export type Wing = readonly [gates: string, contents: string];

export interface FloorPlan {
  /**
   * The way up: the room of arrival, then two wings. Whatever their arrangement, a hero can pass
   * each with what the earlier ones gave, so every tower can be won.
   */
  route: readonly Wing[];
  /** Rooms off the way up. Some are worth their price. */
  side: Wing;
  /** Monsters that stand just inside a side room. */
  sentries: string;
  /** Further gates, each of which offers a second way into a room. */
  shortcuts: string;
  /** What the two mystery boxes hold: an item, and a weak monster. */
  boxes: string;
}

export interface Tuning {
  hero: Fighter;
  /** By tile. */
  monsters: Readonly<Record<string, Monster>>;
  items: Readonly<Record<string, Gain>>;
  floors: readonly FloorPlan[];
  /** Experience and HP are multiplied by the level that is left behind. */
  level: Fighter & { experience: number };
  /** HP is multiplied by the number of the purchase. */
  offers: Fighter;
  points: { floor: number; monster: number; win: number };
  undoDepth: number;
}

/** By rules version. A released row never changes, so that its replays keep playing. */
// prettier-ignore
export const TUNINGS: Readonly<Record<number, Tuning>> = {
  1: {
    hero: { hp: 100, attack: 5, defence: 3 },
    monsters: {
      1: { hp: 50, attack: 2, defence: 2, experience: 4, gold: 5 },
      2: { hp: 100, attack: 7, defence: 4, experience: 8, gold: 10 },
      3: { hp: 200, attack: 22, defence: 8, experience: 16, gold: 20 },
      4: { hp: 300, attack: 33, defence: 16, experience: 32, gold: 30 },
      5: { hp: 300, attack: 66, defence: 24, experience: 42, gold: 40 },
      6: { hp: 450, attack: 89, defence: 18, experience: 52, gold: 46 },
      7: { hp: 600, attack: 116, defence: 12, experience: 64, gold: 60 },
      8: { hp: 500, attack: 138, defence: 30, experience: 80, gold: 70 },
      9: { hp: 1000, attack: 155, defence: 24, experience: 0, gold: 0 },
    },
    items: {
      C: { gold: 10 },
      H: { hp: 100 },
      E: { hp: 400 },
      A: { attack: 2 },
      D: { defence: 3 },
      S: { attack: 10 },
      T: { attack: 15 },
      U: { attack: 20 },
    },
    floors: [
      { route: [['', 'YH'], ['11y', 'AAYYHC'], ['22y', 'DAHC>']], side: ['yyp23', 'YPAHHCC?!'], sentries: '11', shortcuts: 'y23', boxes: 'H1' },
      { route: [['', 'YC'], ['22y', 'SYPHH&'], ['33p', 'ADHHC>']], side: ['yyp34', 'YADHHCC?!'], sentries: '23', shortcuts: 'y34', boxes: 'Y1' },
      { route: [['', 'YC'], ['33y', 'AAYYE'], ['44y', 'DAEC>']], side: ['yyr45', 'YPAAEHC?!'], sentries: '34', shortcuts: 'y45', boxes: 'A2' },
      { route: [['', 'YC'], ['44y', 'TYPEEH&'], ['55p', 'ADEE>']], side: ['ypr56', 'YRADEHC?!'], sentries: '45', shortcuts: 'y56', boxes: 'E3' },
      { route: [['', 'YC'], ['55y', 'AAYREEH'], ['66r', 'DAEEE>']], side: ['yyp67', 'YPAAEHC?!'], sentries: '56', shortcuts: 'y67', boxes: 'Y4' },
      { route: [['', 'YC'], ['66y', 'UYPEEE&'], ['77p', 'ADEEE>']], side: ['ypr78', 'YAADEHC?!'], sentries: '67', shortcuts: 'y78', boxes: 'A5' },
      { route: [['', 'YC'], ['77y', 'AAYREEE'], ['88r', 'DEEEE9']], side: ['yyp88', 'YAADEEH?!'], sentries: '78', shortcuts: 'p88', boxes: 'E6' },
    ],
    level: { experience: 100, hp: 50, attack: 3, defence: 2 },
    offers: { hp: 100, attack: 2, defence: 4 },
    points: { floor: 250, monster: 25, win: 5000 },
    undoDepth: 20,
  },
};
