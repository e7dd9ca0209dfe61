import { MAX_MEMBERS } from '../src/lib/protocol/club-limits';
import { raceClubs, type Race } from './live-round';
import { median, ms, percentile, times, type Row } from './row';

const CLASSES = { clubs: Number(process.env.CLUBS ?? 30), members: 30 };

const slow = (samples: number[]): number => percentile(samples, 0.99);
const outcome = ({ listed, errors, verdictMs }: Race): string =>
  `${listed} in the table, ${errors.length} errors, 99th percentile verdict ${ms(slow(verdictMs))}`;

/** Many classes whose rounds end together. */
export async function clubRace(): Promise<Row[]> {
  const { clubs, members } = CLASSES;
  if (!Number.isInteger(clubs) || clubs < 1 || clubs > 250)
    throw new Error('CLUBS is a number from 1 to 250.');
  const baseline = await raceClubs({ ...CLASSES, retries: false });
  const crowd = await raceClubs({ ...CLASSES, retries: true });
  const [waited, least] = [median(crowd.verdictMs), median(baseline.verdictMs)];
  return [
    {
      what: `${clubs} clubs of ${members}, ending together`,
      measured: `${outcome(crowd)}, running score ${ms(slow(crowd.relayMs))}`,
      baseline: `no retries: ${outcome(baseline)}`,
      target: `${clubs * members} in the table, and no error`,
      met: crowd.errors.length === 0 && crowd.listed === clubs * members,
    },
    {
      what: "Their median verdict, through the page's uploader",
      measured: `${ms(waited)}: ${times(waited, least)}, with ${crowd.uploads} uploads`,
      baseline: `no retries: ${ms(least)}, with ${baseline.uploads} uploads`,
      target: 'at most 1.5×',
      met: waited <= 1.5 * least,
    },
  ];
}

/** One club of the largest size. */
export async function fullClub(): Promise<Row[]> {
  const pair = await raceClubs({ clubs: 1, members: 2, retries: true });
  const full = await raceClubs({ clubs: 1, members: MAX_MEMBERS, retries: true });
  return [
    {
      what: `${MAX_MEMBERS} bots in one live round`,
      measured: outcome(full),
      baseline: `two bots: ${outcome(pair)}`,
      target: 'all in the table',
      met: full.listed === MAX_MEMBERS,
    },
    {
      what: 'From the first of them told of the start to the last',
      measured: ms(full.spreadMs),
      baseline: `two bots: ${ms(pair.spreadMs)}`,
      target: 'at most 250 ms',
      met: full.spreadMs <= 250,
    },
    {
      what: 'A running score reaches the others, 99th percentile',
      measured: ms(slow(full.relayMs)),
      baseline: `two bots: ${ms(slow(pair.relayMs))}`,
      target: 'under 1,500 ms',
      met: slow(full.relayMs) < 1500,
    },
  ];
}
