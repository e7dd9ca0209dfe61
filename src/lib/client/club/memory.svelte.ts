// What this device remembers of its players' clubs, by member id.
import { load, save, watch } from '../device/storage';

interface Remembered {
  /** Who was above the member when they last saw the month's table. */
  seen?: { month: string; ahead: string[] };
  /** A host who starts live rounds without playing in them. */
  watches?: boolean;
}

const STORAGE_KEY = 'clubs';

let memory: Record<string, Remembered> = $state.raw({});

const read = (): void =>
  void (memory = load(STORAGE_KEY, (saved) => ({ ...(saved as object) })) ?? {});

if (typeof window !== 'undefined') {
  read();
  watch(STORAGE_KEY, read);
}

export const recall = (member: string): Remembered => memory[member] ?? {};

export function remember(member: string, change: Remembered): void {
  memory = { ...memory, [member]: { ...memory[member], ...change } };
  save(STORAGE_KEY, memory);
}

/** Whether somebody is above the member who was not when they last looked. */
export function wasPassed(member: string, month: string, ahead: string[]): boolean {
  const { seen } = recall(member);
  const known = seen?.month === month ? seen.ahead : [];
  return !!seen && ahead.some((id) => !known.includes(id));
}
