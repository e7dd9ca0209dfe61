<!-- @component Plays a member's runs in one round. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { playTune } from '../../client/audio/music';
  import type { ClubGame } from '../../client/club/games';
  import { phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { RoundController } from '../../client/club/round-controller.svelte';
  import { isMuted, setMuted } from '../../client/device/settings.svelte';
  import type { Run } from '../../client/run/run';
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

  interface Props {
    room: ClubRoom;
    loaded: ClubGame;
    /** The round as it was first heard of. */
    first: Round;
    onbusy(underWay: boolean): void;
    onleave(run?: Run): void;
  }
  const { room, loaded, first, onbusy, onleave }: Props = $props();
  const { about, game } = untrack(() => loaded);
  const { seconds } = untrack(() => first);
  const controller = untrack(
    () => new RoundController(room, loaded, first, { onbusy, oncancel: onleave }),
  );
  const { session } = controller;
  const { round, rows, run, playedBefore } = $derived(controller);
  const place = $derived(rows.find((row) => row.id === room.you?.id)?.rank);
  const over = $derived(session.phase === 'over');
  const hasOpened = $derived(phaseOf(round, room.now) !== 'countdown');

  $effect(() => {
    void [room.now, round, session.phase, controller.upload];
    untrack(() => controller.update());
  });
  onDestroy(() => controller.close());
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
        leftMs={controller.leftMs}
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
        {#key run}<RunOver {room} {controller} {run} onleave={() => onleave(run)} />{/key}
      {:else if session.phase !== 'playing'}
        <RoundNotice {room} {controller} onleave={() => onleave()} />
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
