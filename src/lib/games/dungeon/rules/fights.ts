import { applyGain, gainExperience } from './hero';
import { clearTile, saveCheckpoint } from './undo';
import { tuningOf, type Emit, type Fight, type Refusal, type State } from './state';
import { BOSS } from './tiles';
import type { Fighter, Monster } from './tuning';

export const monsterOf = (state: State, tile: string): Monster => tuningOf(state).monsters[tile]!;

const blowsToBeat = (hero: Fighter, monster: Fighter): number =>
  Math.ceil(monster.hp / (hero.attack - monster.defence));

/** The HP that a fight takes from the hero, who strikes first. Infinite if no blow gets through. */
export function costOf(hero: Fighter, monster: Fighter): number {
  if (hero.attack <= monster.defence) return Infinity;
  return (blowsToBeat(hero, monster) - 1) * Math.max(0, monster.attack - hero.defence);
}

export function whyNotFight(state: State, tile: string): Refusal | undefined {
  const monster = monsterOf(state, tile);
  const cost = costOf(state.hero, monster);
  if (cost === Infinity) return { reason: 'armour', tile, need: monster.defence + 1 };
  return cost >= state.hero.hp ? { reason: 'deadly', tile, need: cost + 1 } : undefined;
}

export function predictFight(state: State, place: number): Fight {
  const { hero } = state;
  const tile = state.tiles[place]!;
  const monster = monsterOf(state, tile);
  const [blows, cost] = [blowsToBeat(hero, monster), costOf(hero, monster)];
  return { tile, place, blows, cost, hpBefore: hero.hp, attack: hero.attack };
}

export function fight(state: State, place: number, emit: Emit): void {
  const { hero } = state;
  const tile = state.tiles[place]!;
  const refusal = whyNotFight(state, tile);
  if (refusal) return emit({ type: 'refusal', ...refusal });

  const monster = monsterOf(state, tile);
  const outcome = predictFight(state, place);
  emit({ type: 'fight', ...outcome });
  saveCheckpoint(state);
  clearTile(state, place);
  applyGain(hero, { hp: -outcome.cost, gold: monster.gold });
  hero.beaten++;
  gainExperience(state, monster.experience, emit);
  state.won = tile === BOSS;
  if (state.won) emit({ type: 'win' });
}
