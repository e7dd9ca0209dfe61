import type { WordSetup } from '../../engine/word-setup';
import { replayRun } from '../play/local-match';
import { Session } from '../play/session.svelte';
import { StageController } from '../play/stage-controller.svelte';
import { optionsOf } from '../run/request';
import type { Run } from '../run/run';
import { savedRuns } from '../run/saved';
import type { WordGame } from './games';
import { inStudyOrder, withResults, type StudyEntry } from './study-entries';
import type { StudyLists } from './study-lists.svelte';

/** A list, and the game in which a member has chosen to practise it. */
export interface StudyChoice {
  lists: StudyLists;
  title: string;
  mode: WordGame;
}

/** A member's practice at one list, in one game. It has no referee, and needs no network. */
export class StudyController extends StageController {
  readonly isSolo = false;
  readonly session: Session;
  calm = $state(false);
  /** The words that the latest run came to, with how each went. */
  reached: StudyEntry[] = $state.raw([]);

  constructor(
    readonly choice: StudyChoice,
    private readonly onleave: () => void,
  ) {
    super();
    const { lists, title, mode } = choice;
    const first = lists.find(title)!;
    this.session = new Session({
      ...mode.game,
      dealPractice: (seed) => {
        const words = inStudyOrder((lists.find(title) ?? first).entries, seed);
        return mode.game.dealPractice!(seed, { calm: this.calm || undefined }, words);
      },
    });
  }

  protected readonly watched = [];

  protected get playsTune(): boolean {
    return this.session.phase === 'playing';
  }

  /** Goes on with a run at this list that was left unfinished, if there is one. */
  override start(): () => void {
    const { lists, title, mode } = this.choice;
    const unfinished = savedRuns().find(
      ({ game, playerKey, request }) =>
        game === mode.about.id &&
        playerKey === lists.playerKey &&
        (optionsOf(request) as { list?: string } | undefined)?.list === title,
    );
    if (unfinished) {
      this.session.runId = unfinished.id;
      void this.session.takeOver();
    }
    return super.start();
  }

  begin(): void {
    void this.session.play({ mode: 'practice', options: { list: this.choice.title } });
  }

  /** The club's page reads the lists before this stage is closed, so the words are recorded first. */
  leave(): void {
    if (this.session.underWay) this.#record(this.run);
    this.onleave();
  }

  override close(): void {
    if (this.session.underWay) this.#record(this.run);
    super.close();
  }

  protected onRunChange(run: Run | undefined, over: boolean): void {
    // A calm run that goes on after a reload is followed by another calm one.
    if (run?.kind === 'local') this.calm = !!(run.setup as WordSetup).calm;
    if (over) this.#record(run);
  }

  #record(run: Run | undefined): void {
    if (run?.kind !== 'local') return;
    const { lists, title, mode } = this.choice;
    const results = mode.wordReporter.results(replayRun(mode.game.rules, run).state);
    lists.record(title, results);
    this.reached = withResults((run.setup as WordSetup).words, results).filter(
      ({ outcome }) => outcome,
    );
  }
}
