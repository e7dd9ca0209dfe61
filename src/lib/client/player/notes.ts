// What games have learned of each player on this device, such as their slowest letters.
import type { Replay } from '../../engine/rules';
import type { Game } from '../../kit/game';
import { record, type Notes } from '../../kit/review';
import { load, save } from '../device/storage';
import { loadRules } from '../play/open-run';
import { notesKey } from './bests.svelte';

type NotesByGame = Record<string, Notes | undefined>;

function readNotes(saved: unknown): NotesByGame {
  const numbers = Object.values(saved as object).flatMap(Object.values);
  if (!numbers.every(Number.isFinite)) throw new TypeError('Notes are numbers.');
  return saved as NotesByGame;
}

const loadNotes = (playerKey: string): NotesByGame => load(notesKey(playerKey), readNotes) ?? {};

export const notesOf = (playerKey: string, game: string): Notes => loadNotes(playerKey)[game] ?? {};

/** Adds a run of the player's own to their notes, if the game keeps any. */
export async function learnFrom(game: Game, playerKey: string, replay: Replay): Promise<void> {
  const drill = (await game.loadPractice?.())?.practice.drill;
  if (!drill) return;
  const recording = record(await loadRules(game, replay.version), replay);
  const notes = drill.learn(notesOf(playerKey, replay.game), recording);
  save(notesKey(playerKey), { ...loadNotes(playerKey), [replay.game]: notes });
}
