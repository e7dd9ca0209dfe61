/** Seconds as `1:05`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** The seconds of a link's `t`: `95`, `95.5`, `1:35` or `1m35s`. Anything else is the start. */
export function parseSeconds(text: string | null): number {
  const [, minutes = 0, seconds = 0] =
    /^(?:(\d+)[:m])?([\d.]+)?s?$/i.exec(text?.trim() ?? '') ?? [];
  return Number(minutes) * 60 + Number(seconds) || 0;
}
