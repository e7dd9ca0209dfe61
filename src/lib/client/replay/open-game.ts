import { goto } from '$app/navigation';
import { handover, type RunRequest } from '../run/request';

/** Opens a game's page, which starts the requested run at once. */
export function openGameWith(game: string, request: RunRequest): Promise<void> {
  handover.request = request;
  return goto(`/play/${game}`);
}
