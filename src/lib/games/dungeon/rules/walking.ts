import { fight } from './fights';
import { applyGain } from './hero';
import { clearTile, saveCheckpoint, setTile } from './undo';
import { tuningOf, type Emit, type State } from './state';
import * as tiles from './tiles';

/** Moves the hero to a floor already reached, onto the stairs that lead there from the present one. */
export function travel(state: State, floor: number, emit: Emit): void {
  const { hero } = state;
  const from = tiles.floorOf(hero.place);
  if (floor === from || floor > hero.topFloor) return;
  const stairs = floor > from ? tiles.STAIRS_DOWN : tiles.STAIRS_UP;
  hero.place = state.tiles.indexOf(stairs, floor * tiles.FLOOR_TILES);
  emit({ type: 'stairs' });
}

function pickUp(state: State, place: number, tile: string, emit: Emit): void {
  const gain = tuningOf(state).items[tile];
  if (gain) applyGain(state.hero, gain);
  else state.hero.keys[tiles.KEYS.indexOf(tile)]!++;
  clearTile(state, place);
  emit({ type: 'loot', tile, place, gain });
}

function unlock(state: State, place: number, tile: string, emit: Emit): void {
  const colour = tiles.DOORS.indexOf(tile);
  if (state.hero.keys[colour] === 0) return emit({ type: 'refusal', reason: 'locked', tile });
  saveCheckpoint(state);
  state.hero.keys[colour]!--;
  clearTile(state, place);
  emit({ type: 'door', tile, place });
}

function openBox(state: State, place: number, box: string, emit: Emit): void {
  const { boxes } = tuningOf(state).floors[tiles.floorOf(place)]!;
  const tile = boxes[box === tiles.PRIZE_BOX ? 0 : 1]!;
  // Opening a box clears the undo history, or a player could peek inside and take it back.
  state.history = [];
  setTile(state, place, tile);
  emit({ type: 'box', tile, place });
}

/** One step. Walking into a monster, a door, a box or the shop acts on it, and the hero stays put. */
export function walk(state: State, way: number, emit: Emit): void {
  const { hero } = state;
  const place = tiles.beside(hero.place, way);
  const tile = tiles.tileAt(state.tiles, place);
  emit({ type: tiles.isSafe(tile) ? 'step' : 'bump', way });

  if (tiles.isSafe(tile)) hero.place = place;
  if (tiles.isLoot(tile)) pickUp(state, place, tile, emit);
  else if (tiles.isMonster(tile)) fight(state, place, emit);
  else if (tiles.isDoor(tile)) unlock(state, place, tile, emit);
  else if (tiles.isBox(tile)) openBox(state, place, tile, emit);
  else if (tile === tiles.SHOP) emit({ type: 'shop' });
  else if (tile === tiles.STAIRS_DOWN) travel(state, tiles.floorOf(place) - 1, emit);
  else if (tile === tiles.STAIRS_UP) {
    hero.topFloor = Math.max(hero.topFloor, tiles.floorOf(place) + 1);
    travel(state, tiles.floorOf(place) + 1, emit);
  }
}
