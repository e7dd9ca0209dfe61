import type { Replay } from '../../engine/rules';

export function downloadFile(contents: Blob, name: string): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function downloadReplay(replay: Replay): void {
  const contents = new Blob([JSON.stringify(replay)], { type: 'application/json' });
  downloadFile(contents, `${replay.game}-${replay.score}.replay.json`);
}
