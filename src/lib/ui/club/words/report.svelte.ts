import { follow } from '../../../client/club/follow.svelte';
import type { ClubRoom } from '../../../client/club/room.svelte';
import { route } from '../../../client/server/api';
import { ServerResource } from '../../../client/server/resource.svelte';
import type { ListProgress, WordReport } from '../../../protocol/word-schemas';

/** A class's results come close together. */
const REREAD_MS = 3000;

/** A round's words as a host sees them, kept up to date. Call it while a component is set up. */
export function followWordReport(
  room: () => ClubRoom,
  id: () => string,
): ServerResource<WordReport> {
  const report = new ServerResource(() =>
    route('GET /rounds/{id}/words', { key: room().key, params: { id: id() } }),
  );
  follow(report, () => room().scoresVersion, REREAD_MS);
  return report;
}

/** The same for the progress on a list. */
export function followProgress(
  room: () => ClubRoom,
  title: () => string,
): ServerResource<ListProgress> {
  const progress = new ServerResource(() =>
    route('GET /clubs/{code}/words/progress', { ...room().asker, query: { title: title() } }),
  );
  follow(progress, () => room().scoresVersion, REREAD_MS);
  return progress;
}
