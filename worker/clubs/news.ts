// What a club's object knows of D1: read when it has changed, and once for all who listen.
import type { ClubNews, ClubState, RoundResults } from '../../src/lib/protocol/club-schemas';
import { readClubState, readResults } from '../store/club-results';
import { readVisit } from '../store/clubs';
import { readSeatHolders, type Seat } from '../store/members';
import { haveAllFinished } from './all-finished';
import { forHosts } from './codes';

/** With no `round`, the club itself has changed, or its members. */
export interface Change {
  /** Only this round's results have. */
  round?: string;
  /** A round has been set or cancelled, or somebody has lost their seat, which cannot wait. */
  urgent?: boolean;
}

/** Should word of a change get lost, what is remembered is wrong for no longer than this. */
const TRUSTED_MS = 15_000;

/** A round's results are repeated for this long after a change, so that the idlest poller hears them. */
const REPEATED_MS = 45_000;

export class NewsDesk {
  #state: ClubState | undefined;
  #hostsState: ClubState | undefined;
  #holders = new Map<string, string>();
  #live: RoundResults | undefined;
  readonly #recent = new Map<string, { results: RoundResults; at: number }>();
  #readAt = -Infinity;
  #clubChanged = false;
  readonly #changedRounds = new Set<string>();
  /** Reads take turns, so that older news never follows newer. */
  #reading: Promise<unknown> = Promise.resolve();

  constructor(private readonly db: D1Database) {}

  get hasChanges(): boolean {
    return this.#clubChanged || this.#changedRounds.size > 0;
  }

  /** Whether, as last read, this player holds this seat. */
  isSeated({ member, player }: Seat): boolean {
    return this.#holders.get(member) === player;
  }

  isMember(member: string): boolean {
    return this.#holders.has(member);
  }

  /** The news as this member is told it. That is `news` itself, but for a host's news of the club. */
  newsFor(member: string, news: ClubNews): ClubNews {
    const isHost = news.club && this.#state?.members.some(({ id, host }) => host && id === member);
    return isHost ? { ...news, club: this.#hostsState } : news;
  }

  /** The live round, if as last read it is open and all who are here have finished it. */
  finishedRound(here: string[]): string | undefined {
    const round = this.#live;
    if (!round || Date.now() >= Date.parse(round.closesAt)) return undefined;
    const present = this.#state?.members.filter(({ id }) => here.includes(id)) ?? [];
    return haveAllFinished(round, present) ? round.id : undefined;
  }

  note({ round }: Change): void {
    if (round) this.#changedRounds.add(round);
    else this.#clubChanged = true;
  }

  /** Nobody is listening, so nothing need be read until somebody is. */
  forget(): void {
    this.#readAt = -Infinity;
    this.#recent.clear();
  }

  /**
   * What has changed since the last call. Undefined if the club is gone. News of the club comes by
   * itself, and leaves the results for the next call: a start reaches everybody sooner if it is short.
   */
  changes(club: string): Promise<ClubNews | undefined> {
    return this.#inTurn(async () => {
      const ofClub = this.#clubChanged || !this.#state;
      const rounds = ofClub ? [] : [...this.#changedRounds];
      for (const round of rounds) this.#changedRounds.delete(round);
      this.#clubChanged = false;
      try {
        if (!ofClub) return { results: await this.#readResults(club, rounds) };
        await this.#readState(club);
        if (this.#liveId) this.#changedRounds.add(this.#liveId);
        return this.#state && { club: this.#state };
      } catch (error) {
        for (const round of ofClub ? [undefined] : rounds) this.note({ round });
        throw error;
      }
    });
  }

  /** The club, its latest live round, and any that has just changed. Undefined if the club is gone. */
  everything(club: string): Promise<ClubNews | undefined> {
    return this.#inTurn(async () => {
      if (Math.abs(Date.now() - this.#readAt) > TRUSTED_MS) {
        // Set first, so that a `forget` during the read holds.
        this.#readAt = Date.now();
        try {
          await this.#readState(club);
          if (this.#liveId) await this.#readResults(club, [this.#liveId]);
        } catch (error) {
          this.forget();
          throw error;
        }
      }
      for (const [id, { at }] of this.#recent) {
        if (id === this.#liveId || Math.abs(Date.now() - at) > REPEATED_MS) this.#recent.delete(id);
      }
      const results = [
        this.#live ?? [],
        [...this.#recent.values()].map((each) => each.results),
      ].flat();
      return (
        this.#state && { club: this.#state, results: results.length > 0 ? results : undefined }
      );
    });
  }

  get #liveId(): string | undefined {
    return this.#state?.rounds.find(({ seconds }) => seconds)?.id;
  }

  /** The code is read before the members, so whoever had gone by its change is not told it. */
  async #readState(id: string): Promise<void> {
    const club = (await readVisit(this.db, 'id', id))?.club;
    const [state, holders] = await Promise.all([
      club && readClubState(this.db, club, Date.now()),
      readSeatHolders(this.db, id),
    ]);
    [this.#state, this.#holders] = [state, holders];
    this.#hostsState = club && state && forHosts(state, club);
  }

  async #readResults(club: string, rounds: string[]): Promise<RoundResults[]> {
    const read = rounds.map((id) => readResults(this.db, club, id, this.#state?.members));
    const results = (await Promise.all(read)).filter((each) => !!each);
    this.#live = [...results, this.#live].find((each) => each?.id === this.#liveId);
    for (const each of results) this.#recent.set(each.id, { results: each, at: Date.now() });
    return results;
  }

  #inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const done = this.#reading.then(work);
    this.#reading = done.catch(() => {});
    return done;
  }
}
