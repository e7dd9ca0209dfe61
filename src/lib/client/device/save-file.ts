/** Safari reads the blob only after the click, and may first ask whether to allow the download. */
const KEEP_MS = 10 * 60_000;

export function saveFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
