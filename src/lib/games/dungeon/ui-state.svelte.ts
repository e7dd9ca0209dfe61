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
export interface UiState {
  name: string;
  notice: string;
  camera: Camera;
  battle?: Battle;
  menu?: Menu;
  /** The place under the pointer. */
  aim?: number;
}

export function createUiState(alias: string): UiState {
  const ui = $state({
    name: alias || 'Hero',
    notice: 'Find the stairs. A number on a monster is the HP that it will cost.',
    camera: new Camera(),
  });
  return ui;
}

export function applyEvent(ui: UiState, event: Event): void {
  ui.notice = eventText(event) ?? ui.notice;
  if (event.type === 'fight') ui.battle = { ...event, beats: 0 };
  if (event.type === 'shop') ui.menu = { kind: 'shop', selected: 0 };
}
