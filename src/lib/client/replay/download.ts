import type { Replay } from '../../engine/rules';
import { saveFile } from '../device/save-file';

export function downloadReplay(replay: Replay): void {
  saveFile(
    `${replay.game}-${replay.score}.replay.json`,
    'application/json',
    JSON.stringify(replay),
  );
}
