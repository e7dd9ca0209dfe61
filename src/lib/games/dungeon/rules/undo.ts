import { tuningOf, type Emit, type State } from './state';
import { GROUND } from './tiles';

export function setTile(state: State, place: number, tile: string): void {
  state.tiles = state.tiles.slice(0, place) + tile + state.tiles.slice(place + 1);
}

/** Saves an undo point. Called before a fight, a door or a purchase. */
export function saveCheckpoint(state: State): void {
  const { hero, history } = state;
  history.push({ hero: { ...hero, keys: [...hero.keys] }, cleared: [] });
  if (history.length > tuningOf(state).undoDepth) history.shift();
}

/** Empties a tile, and notes what it held in the newest undo point. */
export function clearTile(state: State, place: number): void {
  state.history.at(-1)?.cleared.push([place, state.tiles[place]!]);
  setTile(state, place, GROUND);
}

export function undo(state: State, emit: Emit): void {
  const checkpoint = state.history.pop();
  if (!checkpoint) return emit({ type: 'refusal', reason: 'history' });
  state.hero = checkpoint.hero;
  for (const [place, tile] of checkpoint.cleared) setTile(state, place, tile);
  emit({ type: 'undo' });
}
