import type { Replay } from '../../engine/rules';
import { saveFile } from '../device/save-file';

export function downloadReplay(replay: Replay): void {
  const contents = new Blob([JSON.stringify(replay)], { type: 'application/json' });
  saveFile(contents, `${replay.game}-${replay.score}.replay.json`);
}
