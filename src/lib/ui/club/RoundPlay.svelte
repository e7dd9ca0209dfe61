<!-- @component Plays a member's runs in one round. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { playTune } from '../../client/audio/music';
  import type { ClubGame } from '../../client/club/games';
  import { deadlineOf, phaseOf, raceOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { claimOf, createRoundSession, isOutOfTime } from '../../client/club/round-session';
  import { isMuted, setMuted } from '../../client/device/settings.svelte';
  import type { RunRequest } from '../../client/run/request';
  import type { Run } from '../../client/run/run';
  import { forgetRun } from '../../client/run/saved';
  import { runToRestore, setRunOnScreen, uploadStatusOf } from '../../client/server/outbox.svelte';
  import { CLAIM_MS } from '../../protocol/club-limits';
  import type { Round } from '../../protocol/club-schemas';
  import Backdrop from '../game/Backdrop.svelte';
  import GameLayout from '../layout/GameLayout.svelte';
  import Countdown from '../play/Countdown.svelte';
  import Field from '../play/Field.svelte';
  import InputListeners from '../play/InputListeners.svelte';
  import RunGuard from '../play/RunGuard.svelte';
  import Icon from '../widgets/Icon.svelte';
  import MuteButton from '../widgets/MuteButton.svelte';
  import Neighbours from './Neighbours.svelte';
  import RaceBars from './RaceBars.svelte';
  import RoundNotice from './RoundNotice.svelte';
  import RunOver from './RunOver.svelte';

  /** A live round's start is asked for again after this long, if the server could not be reached. */
  const RETRY_MS = 2000;
  const PASSING = ['not_open', 'unavailable', 'internal'];

  interface Props {
    room: ClubRoom;
    loaded: ClubGame;
    round: Round;
    onbusy(underWay: boolean): void;
    onleave(run?: Run): void;
  }
  const { room, loaded, round, onbusy, onleave }: Props = $props();
  const { about, game } = untrack(() => loaded);
  const { id, seconds } = untrack(() => round);
  const request: RunRequest = { mode: 'round', round: id };

  const rows = $derived(raceOf(round, room.club?.members ?? [], room.results[id], room.claims));
  const place = $derived(rows.find((row) => row.id === room.you?.id)?.rank);
  const racers = $derived(
    rows.flatMap(({ id: member, name, playing }) => {
      const { spot, round: theirs } = room.claims[member] ?? {};
      return playing && theirs === id && spot && member !== room.you?.id
        ? { id: member, name, spot }
        : [];
    }),
  );
  const session = untrack(() => createRoundSession(loaded, round, () => racers));
  const over = $derived(session.phase === 'over');
  const run = $derived(session.underWay || over ? session.match?.run : undefined);
  const hasOpened = $derived(phaseOf(round, room.now) !== 'countdown');
  /** The member's finished runs before the one on the screen. */
  let playedBefore = $state(untrack(() => room.played(id)));
  /** The next run to appear starts at once: a live round has had its countdown. */
  let startsAtOnce = false;
  /** A secret run takes a moment to end, and must be told to only once. */
  let endedRun = '';

  function begin(): void {
    playedBefore = room.played(id);
    const saved = runToRestore(game.rules.id, room.key, request);
    startsAtOnce = !!seconds;
    if (saved?.endedAt === null) session.open(room.key, request);
    else void session.play(request);
  }

  onMount(() => {
    if (!seconds) void room.refreshResults(id);
    let last = '';
    const timer = setInterval(() => {
      if (!seconds || !session.underWay) return;
      const claim = claimOf(session, loaded, round);
      if (JSON.stringify(claim) !== last) room.claim(claim);
      last = JSON.stringify(claim);
    }, CLAIM_MS);
    return () => {
      clearInterval(timer);
      session.close();
      setRunOnScreen(undefined);
    };
  });

  $effect(() => {
    if (seconds && hasOpened && session.phase === 'title' && !round.cancelled) untrack(begin);
  });
  $effect(() => {
    if (!seconds || session.phase !== 'start_failed' || !PASSING.includes(session.startError))
      return;
    const timer = setTimeout(begin, RETRY_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!session.underWay || !startsAtOnce) return;
    startsAtOnce = false;
    untrack(() => {
      if (session.match!.run.tick > 0) session.resume();
      else if (session.phase !== 'playing') session.startPlaying();
    });
  });
  $effect(() => {
    if (!session.underWay || !isOutOfTime(session, round, room.now) || endedRun === session.runId)
      return;
    endedRun = session.runId;
    untrack(() => session.answerEnd(true));
  });
  $effect(() => {
    if (!round.cancelled) return;
    untrack(() => {
      session.close();
      if (session.runId) forgetRun(session.runId);
      onleave();
    });
  });
  $effect(() => {
    onbusy(session.underWay);
    setRunOnScreen(run && { run, over });
  });
  $effect(() => {
    if (!over || !run) return;
    const isJudged = uploadStatusOf(run).state === 'judged';
    untrack(() => {
      room.notePlayed(id, playedBefore + 1);
      if (isJudged) session.refresh();
    });
  });
  $effect(() => (session.phase === 'playing' ? playTune(game.sounds.tune) : undefined));
</script>

<InputListeners {session} />

<GameLayout title={about.title}>
  {#snippet tools()}
    {#if session.underWay && session.match?.pausable && !seconds}
      <button
        class="button"
        aria-label="Pause"
        disabled={session.phase === 'paused'}
        onclick={() => session.pause()}
      >
        <Icon name="pause" />
      </button>
    {/if}
    <RunGuard {about} {session} />
    <MuteButton muted={isMuted()} onchange={setMuted} />
  {/snippet}

  <div class="race">
    {#if seconds && hasOpened}
      <Neighbours
        {round}
        {rows}
        you={room.you?.id}
        leftMs={deadlineOf(round) - room.now}
        unreachable={room.unreachable}
      />
    {/if}
    <div class="place">
      {#if session.phase === 'playing' || over}
        {#key session.match}
          <Field
            {about}
            {session}
            record={undefined}
            againstBest={round.attempts > 1
              ? {
                  label: round.list ? 'Word' : 'Attempt',
                  value: `${playedBefore + 1}/${round.attempts}`,
                }
              : { label: 'Place', value: place && seconds ? `${place}/${rows.length}` : '-' }}
          />
        {/key}
      {:else}
        <Backdrop {game} />
      {/if}
      {#if session.phase === 'countdown'}
        <Countdown {session} />
      {:else if over && run}
        {#key run}<RunOver
            {room}
            {round}
            {session}
            {run}
            onnext={begin}
            onleave={() => onleave(run)}
          />{/key}
      {:else if session.phase !== 'playing'}
        <RoundNotice {room} {round} {session} onbegin={begin} onleave={() => onleave()} />
      {/if}
    </div>
  </div>

  {#snippet aside()}
    <h2>Standings</h2>
    <RaceBars {round} {rows} you={room.you?.id} />
    <h2>The rules</h2>
    {#each game.howToPlay as sentence (sentence)}<p class="dim">{sentence}</p>{/each}
  {/snippet}
</GameLayout>

<style>
  .race {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .place {
    position: relative;
    flex: 1;
    min-height: 0;
  }

  .dim {
    font-size: 0.9rem;
  }
</style>
