const FIRST_HIGH_BYTE = 0x80;

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  if (!new TextDecoder().decode(bytes).includes('\ufffd')) return 'utf-8';
  // Excel saves in the machine's code page. German has a high byte here and there, Cyrillic runs of them.
  const high = bytes.filter((byte) => byte >= FIRST_HIGH_BYTE).length;
  const inRuns = bytes.filter(
    (byte, at) => byte >= FIRST_HIGH_BYTE && bytes[at + 1]! >= FIRST_HIGH_BYTE,
  );
  return 2 * inRuns.length > high ? 'windows-1251' : 'windows-1252';
}

/** The text of a file as editors and spreadsheets save it. Undefined if it is no text file. */
export function decodeTextFile(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.includes('\0') || text.startsWith('%PDF') || text.startsWith('{\\rtf')
    ? undefined
    : text;
}
