<script lang="ts">
  import { untrack } from 'svelte';
  import { loadClubGame, type ClubGame } from '../../client/club/games';
  import { recall, remember } from '../../client/club/memory.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import { catalog } from '../../games/catalog';
  import type { Practice } from '../../kit/review';
  import { DAY_MS } from '../../protocol/calendar';
  import { MAX_ATTEMPTS, MAX_OPEN_DAYS } from '../../protocol/club-limits';
  import type { Round } from '../../protocol/club-schemas';
  import PracticeOptions from '../practice/PracticeOptions.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import { durationText } from './texts';

  const LIMITS = [30, 60, 120, 180, 300, 600, 900, 1800];
  const USUAL_SECONDS = 120;
  const USUAL_OPEN_DAYS = 7;

  interface Props {
    room: ClubRoom;
    last?: Round;
    /** The title of the list to play, if it is opened from that list's page. */
    list?: string;
    /** It is on the projector's page, which never plays. */
    projected?: boolean;
    onclose(): void;
  }
  const { room, last, list, projected, onclose }: Props = $props();
  const setting = new Action({
    invalid_request: `Choose a time in the next ${MAX_OPEN_DAYS} days.`,
  });
  const earlier = untrack(() => last);
  const first = catalog.find(({ about }) => !list || about.takesWords)!;
  let game = $state(earlier?.game ?? first.about.id);
  let isLive = $state(true);
  let seconds = $state(LIMITS.find((limit) => limit === earlier?.seconds) ?? USUAL_SECONDS);
  let until = $state(inputTime(Date.now() + USUAL_OPEN_DAYS * DAY_MS));
  let attempts = $state(1);
  let options: object | undefined;
  let loaded: (ClubGame & { practice?: Practice }) | undefined = $state.raw();
  const hasAttempts = $derived(!isLive && !!loaded && loaded.game.rules.clock !== 'referee');
  const plays = $derived(!recall(room.you?.id ?? '').watches);

  /** In this device's time zone, as a `datetime-local` field has it. */
  function inputTime(time: number): string {
    const local = time - new Date(time).getTimezoneOffset() * 60_000;
    return new Date(local).toISOString().replace(/:\d\d\.\d+Z$/, '');
  }

  async function load(id: string): Promise<void> {
    const found = await loadClubGame(id);
    const practice = (await found.game.loadPractice?.())?.practice;
    if (id === game) loaded = { ...found, practice };
  }

  $effect(() => {
    [loaded, options] = [undefined, undefined];
    load(game).catch(() => (setting.problem = 'The game did not load. Check your connection.'));
  });

  async function start(): Promise<void> {
    const times = isLive ? { seconds } : { closesAt: new Date(until).toISOString() };
    const body = { game, options, attempts: hasAttempts ? attempts : undefined, ...times };
    await send(route('POST /clubs/{code}/rounds', { ...room.asker, body }));
    void room.refresh();
    onclose();
  }
</script>

<Dialog title="New round" {onclose}>
  <form class="stack" onsubmit={setting.submits(start)}>
    <div class="row" role="radiogroup" aria-label="When">
      <label class="button">
        <input type="radio" name="when" checked={isLive} onchange={() => (isLive = true)} /> Live, now
      </label>
      <label class="button">
        <input type="radio" name="when" checked={!isLive} onchange={() => (isLive = false)} /> Until a
        date
      </label>
    </div>
    <label class="field">
      Game
      <select bind:value={game}>
        {#each catalog as { about } (about.id)}<option value={about.id}>
            {about.title}
          </option>{/each}
      </select>
    </label>
    {#key loaded}
      {#if loaded?.Options}
        <loaded.Options words={room.club?.words ?? 0} onchange={(chosen) => (options = chosen)} />
      {:else if loaded?.practice}
        <PracticeOptions practice={loaded.practice} onchange={(chosen) => (options = chosen)} />
      {/if}
    {/key}
    {#if isLive}
      <label class="field">
        Time limit
        <select bind:value={seconds}>
          {#each LIMITS as limit (limit)}<option value={limit}>{durationText(limit)}</option>{/each}
        </select>
      </label>
      <label class="field">
        {projected ? 'I play too, if the club is open in another window' : 'I play too'}
        <input
          type="checkbox"
          checked={plays}
          onchange={() => remember(room.you!.id, { watches: plays })}
        />
      </label>
    {:else}
      <label class="field">
        Closes
        <input type="datetime-local" required min={inputTime(Date.now())} bind:value={until} />
      </label>
    {/if}
    {#if hasAttempts}
      <label class="field">
        Attempts, of which the best counts
        <select bind:value={attempts}>
          {#each { length: MAX_ATTEMPTS }, index (index)}<option value={index + 1}>
              {index + 1}
            </option>{/each}
        </select>
      </label>
    {/if}
    <Problem text={setting.problem} />
    <div class="row">
      <button type="button" class="button" onclick={onclose}>Close</button>
      <button class="button primary" disabled={!loaded} aria-disabled={setting.busy}>
        {isLive ? 'Start' : 'Set the round'}
      </button>
    </div>
  </form>
</Dialog>

<style>
  form {
    gap: 0.6rem;
  }

  [role='radiogroup'] > * {
    flex: 1 0 auto;
  }
</style>
