import { Camera } from './draw/camera';
import type { Event, Fight } from './rules/state';
import { eventText } from './text';

export const BATTLE_BEATS = 80;

export interface Battle extends Fight {
  /** How long its window has been open. */
  beats: number;
}

export interface Menu {
  kind: 'shop' | 'book' | 'stairs' | 'undo';
  selected: number;
  /** A row that was clicked, until the controller has read it. */
  clicked?: number;
}

/** What the player has open or is pointing at. None of it is in the log. */
export interface Live {
  name: string;
  notice: string;
  camera: Camera;
  battle?: Battle;
  menu?: Menu;
  /** The place under the pointer. */
  aim?: number;
}

export function createLive(alias: string): Live {
  const live = $state({
    name: alias || 'Hero',
    notice: 'Find the stairs. A number on a monster is the HP that it will cost.',
    camera: new Camera(),
  });
  return live;
}

export function applyEvent(live: Live, event: Event): void {
  live.notice = eventText(event) ?? live.notice;
  if (event.type === 'fight') live.battle = { ...event, beats: 0 };
  if (event.type === 'shop') live.menu = { kind: 'shop', selected: 0 };
}
