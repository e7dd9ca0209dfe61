import { scoreText, type About } from '../../kit/about';
import { dateText } from '../../languages/dates';
import { plural } from '../../languages/plural';
import type { Hall } from '../../protocol/board-schemas';
import { placeText } from '../boards/place';
import { dailyIn } from './own-daily';

export const streakText = (days: number): string => plural(days, ['#-day streak', '#-day streak']);

/** What a player tells a chat of their daily. Place and streak are there only if the hall knows this very run. */
export function dailyLine(
  about: About,
  run: { id: string; day: string; score: number },
  hall: Hall | null,
): string {
  const daily = dailyIn(hall, about.id);
  const isKnown = daily?.played?.run === run.id;
  const date = dateText(run.day, { day: 'numeric', month: 'short', timeZone: 'UTC' });
  return [
    `${about.title} daily, ${date}`,
    scoreText(about, run.score),
    isKnown && daily.you && placeText(daily.you, daily.total),
    isKnown && hall?.streak && streakText(hall.streak),
  ]
    .filter(Boolean)
    .join(' · ');
}
