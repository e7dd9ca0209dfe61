/** What the player meant, and when. Inputs apply in the order listed. */
export type Input = [tick: number, action: number];

/** The action that ends a run and keeps its score, in every game. */
export const QUIT = 0;
export const MAX_ACTION = 65_535;

/** A log that no run could have produced. The message names the cause. */
export class InvalidLog extends Error {}

/** A page shows the reason, and a message inside a `throw` would not be translated. */
export function refuseLog(reason: string): never {
  throw new InvalidLog(reason);
}

const DIGIT_VALUES = 0x80;
const MAX_VARINT_BYTES = 4;

function varint(value: number): string {
  return value < DIGIT_VALUES
    ? String.fromCharCode(value)
    : String.fromCharCode((value % DIGIT_VALUES) + DIGIT_VALUES) + varint(value >>> 7);
}

/** Packs inputs as base64 of varints: the ticks since the previous input, then the action. */
export function encodeLog(inputs: readonly Input[]): string {
  let bytes = '';
  let previous = 0;
  for (const [tick, action] of inputs) {
    bytes += varint(tick - previous) + varint(action);
    previous = tick;
  }
  return btoa(bytes);
}

export function decodeLog(text: string): Input[] {
  const bytes = fromBase64(text);
  let position = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let digit = 0; digit < MAX_VARINT_BYTES; digit++) {
      if (position === bytes.length) refuseLog('The log is cut short.');
      const byte = bytes.charCodeAt(position++);
      value |= (byte % DIGIT_VALUES) << (7 * digit);
      if (byte < DIGIT_VALUES) return value;
    }
    refuseLog('The log holds a number that is too large.');
  };

  const inputs: Input[] = [];
  let tick = 0;
  while (position < bytes.length) {
    tick += readVarint();
    inputs.push([tick, readVarint()]);
  }
  return inputs;
}

function fromBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    refuseLog('The log is not base64.');
  }
}

/** The index of the first input at or after `tick`, in a log that is in order. */
export function indexAt(inputs: readonly Input[], tick: number): number {
  let low = 0;
  let high = inputs.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (inputs[middle]![0] < tick) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The inputs of ticks `from ≤ tick < to`. */
export function inputsBetween(inputs: readonly Input[], from: number, to: number): Input[] {
  return inputs.slice(indexAt(inputs, from), indexAt(inputs, to));
}
