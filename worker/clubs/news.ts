// What a club's object knows of D1: read when it has changed, and once for all who listen.
import type { ClubNews, ClubState, RoundResults } from '../../src/lib/protocol/club-schemas';
import { readClubState, readResults } from '../store/club-results';
import { readVisit } from '../store/clubs';

/** With no `round`, the club itself has changed, or its members. */
export interface Change {
  /** Only this round's results have. */
  round?: string;
  /** A round has been set or cancelled, which cannot wait. */
  urgent?: boolean;
  /** This member's seat has passed to another key. */
  reseated?: string;
}

/** Should word of a change get lost, what is remembered is wrong for no longer than this. */
const TRUSTED_MS = 15_000;

export class NewsDesk {
  #state: ClubState | undefined;
  #live: RoundResults | undefined;
  #readAt = -Infinity;
  #clubChanged = false;
  readonly #changedRounds = new Set<string>();
  /** Reads take turns, so that older news never follows newer. */
  #reading: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: D1Database) {}

  get hasChanges(): boolean {
    return this.#clubChanged || this.#changedRounds.size > 0;
  }

  note({ round }: Change): void {
    if (round) this.#changedRounds.add(round);
    else this.#clubChanged = true;
  }

  /** Nobody is listening, so nothing need be read until somebody is. */
  forget(): void {
    this.#readAt = -Infinity;
  }

  /** What has changed since the last call. Undefined if the club is gone. */
  changes(club: string): Promise<ClubNews | undefined> {
    return this.#inTurn(async () => {
      const rounds = [...this.#changedRounds];
      const all = this.#clubChanged || !this.#state;
      this.#changedRounds.clear();
      this.#clubChanged = false;
      try {
        return await this.#read(club, all, rounds);
      } catch (error) {
        for (const round of all ? [undefined, ...rounds] : rounds) this.note({ round });
        throw error;
      }
    });
  }

  /** The club and its latest live round. Undefined if the club is gone. */
  everything(club: string): Promise<ClubNews | undefined> {
    return this.#inTurn(async () => {
      if (Math.abs(Date.now() - this.#readAt) > TRUSTED_MS) await this.#read(club, true, []);
      return this.#state && { club: this.#state, results: this.#live && [this.#live] };
    });
  }

  async #read(club: string, all: boolean, rounds: string[]): Promise<ClubNews | undefined> {
    if (all) {
      const visit = await readVisit(this.db, 'id', club);
      this.#state = visit && (await readClubState(this.db, visit.club, Date.now()));
    }
    const state = this.#state;
    if (!state) return undefined;
    const live = state.rounds.find(({ seconds }) => seconds)?.id;
    const wanted = new Set(all && live ? [live, ...rounds] : rounds);
    const read = [...wanted].map((id) => readResults(this.db, club, id, state.members));
    const results = (await Promise.all(read)).filter((each) => !!each);
    this.#live = [...results, this.#live].find((each) => each?.id === live);
    if (all) this.#readAt = Date.now();
    return { club: all ? state : undefined, results };
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#reading.then(work);
    this.#reading = done.catch(() => {});
    return done;
  }
}
