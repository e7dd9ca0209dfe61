// What the play page does around a match: its uploader, its countdowns, and coming back after a reload.
import { LocalMatch } from '$lib/client/play/local-match';
import { RemoteMatch } from '$lib/client/play/remote-match';
import { REFEREE_TIMEOUT_MS } from '$lib/client/server/api';
import { ChunkUploader } from '$lib/client/server/chunk-uploader';
import { MoveUploader } from '$lib/client/server/move-uploader';
import { COUNTDOWN_MS } from '$lib/engine/time';
import { follower } from '$lib/games/hangman/follower';

/** From a reload until the page's scripts run again. */
const LOAD_MS = 1500;

const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class Page {
  match;
  /** The last thing that the player was told. */
  upload;
  #uploader;
  #saved;

  constructor(
    private rules,
    private actions,
    /** `post(path, body, timeoutMs)`; with no body it only makes a round trip. */
    private post,
  ) {}

  #createUploader(run, report) {
    const to = (route) => (body, ms) => this.post(`/runs/${run.id}/${route}`, body, ms);
    return run.kind === 'remote'
      ? new MoveUploader(run, to('moves'), report)
      : new ChunkUploader(run, to('inputs'), report, to('resume'));
  }

  show(run) {
    const secret = run.kind === 'remote';
    const uploader = this.#createUploader(run, (latest) => (this.upload = latest));
    const host = {
      actions: this.actions,
      emit() {},
      save: (latest) => (this.#saved = { ...latest }),
      send: () => uploader.flush(),
      freshSeed: () => uploader.freshSeed(),
    };
    this.#uploader = uploader;
    this.match = secret
      ? new RemoteMatch(follower, run, host)
      : new LocalMatch(this.rules, run, host);
    this.match.open();
  }

  async countDown() {
    if (this.match.pausable) await Promise.all([this.match.prepareResume(), wait(COUNTDOWN_MS)]);
    this.match.resume();
  }

  /** Only what has been sent or saved by then outlives the page. The next tells of the pause again, and reads the run's state. */
  async reload() {
    this.match.pause();
    this.#uploader.stop();
    const saved = structuredClone(this.#saved);
    await wait(LOAD_MS);
    const early = this.#createUploader(saved, () => {});
    if (saved.pause) early.flush();
    await this.post('/state', undefined, REFEREE_TIMEOUT_MS).catch(() => {});
    early.stop();
    this.show(saved);
    this.match.pause();
  }
}
