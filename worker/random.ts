import { pick, seedRandom } from '../src/lib/engine/random';
import { CODE_ALPHABET, CODE_LENGTH } from '../src/lib/protocol/club-code';

const RUN_ID_BYTES = 8;
const MEMBER_ID_BYTES = 5;
const SEED_BYTES = 16;

function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function randomHex(byteCount: number): string {
  return hex(crypto.getRandomValues(new Uint8Array(byteCount)));
}

export function newSeed(): string {
  return randomHex(SEED_BYTES);
}

export function newRunId(): string {
  return randomHex(RUN_ID_BYTES);
}

export function newMemberId(): string {
  return randomHex(MEMBER_ID_BYTES);
}

export function newClubCode(): string {
  const random = seedRandom(newSeed());
  return Array.from({ length: CODE_LENGTH }, () => pick(random, [...CODE_ALPHABET])).join('');
}

export async function sha256(text: string): Promise<string> {
  return hex(new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(text))));
}

/** The same id for the same facts. */
export async function runIdFrom(facts: unknown[]): Promise<string> {
  return (await sha256(JSON.stringify(facts))).slice(0, 2 * RUN_ID_BYTES);
}

/** The id of a player's or a seat's run in a round, after `finished` others. */
export const roundRunId = (owner: string, round: string, finished: number): Promise<string> =>
  runIdFrom([owner, round, finished]);
