import { hasKey, keysOf, type KeySet } from '../engine/spelling';
import type { TypedKey } from './controls';

/** A word mode's `Controls.readKey`. A typed é counts as E, and ß as S. */
export function readWordKey(
  keySet: KeySet,
  { key, code }: TypedKey,
): number | 'foreign' | undefined {
  const isTakenByInputMethod = /^(Process|Unidentified)$/.test(key);
  const typed = isTakenByInputMethod ? code.replace('Key', '') : key;
  if (/^\d$/.test(typed)) return hasKey(keySet, typed) ? typed.charCodeAt(0) : undefined;
  if (!/^\p{L}\p{M}*$/u.test(typed)) return undefined;
  const first = keysOf(typed).charAt(0);
  return hasKey(keySet, first) ? first.charCodeAt(0) : 'foreign';
}
