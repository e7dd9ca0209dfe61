// Keeps what a club's page has read from the server in step with the club's news.
import { untrack } from 'svelte';
import type { ServerResource } from '../server/resource.svelte';
import type { ClubRoom } from './room.svelte';
import { Throttle } from './throttle';

/** Rounds are set and cancelled by hand, so they change seldom. */
const ROUNDS_GAP_MS = 1000;

function follow(resource: ServerResource<unknown>, news: () => unknown, gapMs: number): void {
  // A hidden page reads everything again when it is shown.
  const reading = new Throttle(() => document.hidden || resource.refresh(), gapMs);
  const latest = $derived(JSON.stringify(news()));
  let known = untrack(() => latest);
  $effect(() => {
    if (latest === known) return;
    known = latest;
    untrack(() => reading.ask());
  });
  $effect(() => () => reading.stop());
}

/** Reads it again when a round is set or cancelled. Call it as a component is set up. */
export function followRounds(room: () => ClubRoom, resource: ServerResource<unknown>): void {
  const rounds = (): unknown => room().club?.rounds.map(({ id, cancelled }) => cancelled || id);
  follow(resource, rounds, ROUNDS_GAP_MS);
}

/** Reads it again when a member finishes a daily. Call it as a component is set up. */
export function followDailies(
  room: () => ClubRoom,
  resource: ServerResource<unknown>,
  gapMs: number,
): void {
  follow(resource, () => room().dailyAt, gapMs);
}

/**
 * Reads it again when anybody's points may have changed. Verdicts can come every second, so it does
 * so at most once in `gapMs`. Call it as a component is set up.
 */
export function followScores(
  room: () => ClubRoom,
  resource: ServerResource<unknown>,
  gapMs: number,
): void {
  let memberIds: string[] = [];
  let departures = 0;
  const scores = (): unknown => {
    const { members = [], rounds = [], dailies } = room().club ?? {};
    // A class that is joining has no points yet, but whoever leaves takes some of the others' along.
    const present = members.map(({ id }) => id);
    departures += memberIds.filter((id) => !present.includes(id)).length;
    memberIds = present;
    return [
      departures,
      dailies,
      room().dailyAt,
      rounds.flatMap(({ id, cancelled }) => (cancelled ? id : [])),
      Object.values(room().results).flatMap(({ entries }) =>
        entries.map(({ id, score, finished }) => [id, score, finished]),
      ),
    ];
  };
  follow(resource, scores, gapMs);
}
