import { DEFAULT_BINDINGS, type Bindings } from '../input/bindings';
import { load, save, watch, withFields } from './storage';

export interface Channel {
  /** From 0 to 1. */
  volume: number;
  muted: boolean;
}

export interface Settings {
  music: Channel;
  effects: Channel;
  /** The speaker button. It silences both channels, and leaves their own settings as they are. */
  muted?: boolean;
  motion: 'system' | 'reduced' | 'full';
  keys: Bindings;
  /** During play, show the record and not how the run stands to the player's best. */
  hideBest?: boolean;
}

const STORAGE_KEY = 'settings';
let systemWantsCalm = $state(false);

export const settings: Settings = $state({
  music: { volume: 0.5, muted: false },
  effects: { volume: 0.8, muted: false },
  motion: 'system',
  keys: DEFAULT_BINDINGS,
});

function readSettings(saved: unknown): Settings {
  const read = withFields<Settings>(saved, { motion: 'string', keys: 'object' });
  for (const channel of [read.music, read.effects]) {
    withFields<Channel>(channel, { volume: 'number', muted: 'boolean' });
  }
  if (!Object.values(read.keys).every(Array.isArray)) throw new Error('Keys come in lists.');
  return { ...read, keys: { ...DEFAULT_BINDINGS, ...read.keys } };
}

export function loadSettings(): void {
  const refresh = (): void => void Object.assign(settings, load(STORAGE_KEY, readSettings));
  refresh();
  watch(STORAGE_KEY, refresh);
  // Asking the query on every frame would make Chromium swallow its change event.
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  systemWantsCalm = query.matches;
  query.onchange = ({ matches }) => (systemWantsCalm = matches);
}

export function changeSettings(change: Partial<Settings>): void {
  save(STORAGE_KEY, Object.assign(settings, change));
}

export const isCalm = (): boolean =>
  settings.motion === 'system' ? systemWantsCalm : settings.motion === 'reduced';

const areBothChannelsMuted = (): boolean => settings.music.muted && settings.effects.muted;

export const isMuted = (): boolean => !!settings.muted || areBothChannelsMuted();

export function setMuted(muted: boolean): void {
  // Otherwise the button would have nothing to turn on.
  if (!muted && areBothChannelsMuted()) settings.music.muted = settings.effects.muted = false;
  changeSettings({ muted });
}
