import { applyGain } from './hero';
import { saveCheckpoint } from './undo';
import { OFFERS, tuningOf, type Emit, type State } from './state';
import { beside, SHOP, WAYS } from './tiles';
import type { Gain } from './tuning';

/** The price of the next purchase, whichever offer it is: 20, 40, 80, 140… */
export function priceOf({ hero }: State): number {
  const nth = hero.purchases + 1;
  return 10 * nth * (nth - 1) + 20;
}

export function offerOf(state: State, offer: number): Gain {
  const stat = OFFERS[offer]!;
  const times = stat === 'hp' ? state.hero.purchases + 1 : 1;
  return { [stat]: tuningOf(state).offers[stat] * times };
}

export function buy(state: State, offer: number, emit: Emit): void {
  const { hero, tiles } = state;
  if (!WAYS.some((way) => tiles[beside(hero.place, way)] === SHOP)) return;
  const price = priceOf(state);
  if (hero.gold < price) return emit({ type: 'refusal', reason: 'gold', need: price });
  const gain = { ...offerOf(state, offer), gold: -price };
  saveCheckpoint(state);
  applyGain(hero, gain);
  hero.purchases++;
  emit({ type: 'buy', place: hero.place, gain });
}
