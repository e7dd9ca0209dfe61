import { tuningOf, type Emit, type Hero, type State } from './state';
import type { Gain } from './tuning';

export function applyGain(hero: Hero, { hp = 0, attack = 0, defence = 0, gold = 0 }: Gain): void {
  hero.hp += hp;
  hero.attack += attack;
  hero.defence += defence;
  hero.gold += gold;
}

export const experienceNeeded = (state: State): number =>
  tuningOf(state).level.experience * state.hero.level;

/** Adds experience, and raises the hero's level once there is enough. */
export function gainExperience(state: State, experience: number, emit: Emit): void {
  const { hero } = state;
  hero.experience += experience;
  if (hero.experience < experienceNeeded(state)) return;
  const { hp, attack, defence } = tuningOf(state).level;
  const gain = { hp: hp * hero.level, attack, defence };
  applyGain(hero, gain);
  hero.level++;
  hero.experience = 0;
  emit({ type: 'level', place: hero.place, gain });
}
