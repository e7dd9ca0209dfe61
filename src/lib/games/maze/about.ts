import { TICKS_PER_SECOND } from '../../engine/time';
import type { About } from '../../kit/about';
import type { Language } from '../../languages/language';
import { numberText } from '../../languages/numbers';
import { LIMIT_TICKS } from './rules/tuning';

/** Such as 1:02.35. Hundredths are finer than ticks, so different times never read alike. */
export function timeText(ticks: number, language?: Language): string {
  const seconds = (ticks / TICKS_PER_SECOND) % 60;
  return `${Math.floor(ticks / TICKS_PER_SECOND / 60)}:${numberText(seconds, 2, language).padStart(5, '0')}`;
}

const homeIn = (seconds: number): number => LIMIT_TICKS - seconds * TICKS_PER_SECOND;

export const about: About = {
  id: 'maze',
  title: 'Maze',
  tagline: 'Race a hedgehog home through the hedges before night falls.',
  season: 1,
  takesWords: true,
  medals: [homeIn(90), homeIn(45), homeIn(30), homeIn(22)],
  palette: { accent: '#a6e85a', glow: '#ffc864', shade: '#12291f' },
  credit: { title: 'MarioDungeon', url: 'https://github.com/Realself-Ma/MarioDungeon' },
  formatScore: (score, language) =>
    score > 0 ? timeText(LIMIT_TICKS - score, language) : 'No time',
  formatGap: (gap) => `${numberText(gap / TICKS_PER_SECOND, 2)} s`,
};
