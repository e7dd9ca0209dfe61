<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { page } from '$app/state';
  import { playTune } from '../../client/audio/music';
  import { isMuted, setMuted } from '../../client/device/settings.svelte';
  import { Session } from '../../client/play/session.svelte';
  import { FOLLOW_NAME, roster } from '../../client/player/players.svelte';
  import { challengeOf, handover, isContest, requestInQuery } from '../../client/run/request';
  import { dailyDayOf } from '../../client/run/run';
  import { route } from '../../client/server/api';
  import {
    saveResult,
    setRunOnScreen,
    uploadStatusOf,
    type SavedResult,
  } from '../../client/server/outbox.svelte';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { About } from '../../kit/about';
  import type { Game } from '../../kit/game';
  import Boards from '../boards/Boards.svelte';
  import { ownBestOn } from '../boards/place';
  import Deferred, { loadScreens } from '../deferred/Deferred.svelte';
  import Backdrop from '../game/Backdrop.svelte';
  import type { HudStat } from '../game/stats';
  import GameLayout from '../layout/GameLayout.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import Icon from '../widgets/Icon.svelte';
  import MuteButton from '../widgets/MuteButton.svelte';
  import Countdown from './Countdown.svelte';
  import Field from './Field.svelte';
  import InputListeners from './InputListeners.svelte';
  import Invitation from './Invitation.svelte';
  import { MODES } from './modes';
  import Notice from './Notice.svelte';
  import RunGuard from './RunGuard.svelte';
  import TitleScreen from './TitleScreen.svelte';

  /** The game-over screen is fetched ahead of need, once the page or a run has settled. */
  const PREFETCH_AFTER_MS = { title: 3000, run: 2000 };

  interface Props {
    about: About;
    game: Game;
    /** What `result` gave before the page was reloaded or left. */
    earlierResult?: SavedResult;
  }
  const { about, game, earlierResult }: Props = $props();
  const session = untrack(() => new Session(game));
  const allTime = new ServerResource(
    () =>
      route('GET /boards/{game}', {
        key: roster.currentKey,
        params: { game: about.id },
        query: {},
      }),
    FOLLOW_NAME,
  );
  const over = $derived(session.phase === 'over');
  const run = $derived(session.underWay || over ? session.match?.run : undefined);
  const quiet = $derived(session.phase === 'paused' || over);
  let menuOpen = $state(false);
  let coached = $state(false);
  let againstBest: HudStat | undefined = $state.raw();
  let playerKey = roster.currentKey;

  export const result = (): SavedResult | undefined => (over && run ? saveResult(run) : undefined);

  /** A run belongs to its player, so a switch leaves it. A switch in another tab waits for the focus. */
  function followPlayer(): void {
    if (playerKey === roster.currentKey || !document.hasFocus()) return;
    playerKey = roster.currentKey;
    menuOpen = false;
    untrack(() => session.open(playerKey));
  }

  function openMenu(): void {
    session.pause();
    menuOpen = true;
  }

  onMount(() => {
    coached = !!handover.request;
    if (handover.request) void session.play(handover.request);
    else session.open(playerKey, requestInQuery(location.search, about));
    delete handover.request;
    return () => {
      session.close();
      setRunOnScreen(undefined);
    };
  });

  $effect(followPlayer);
  $effect(() => {
    if (earlierResult) untrack(() => session.showResult(earlierResult));
  });
  $effect(() => {
    setRunOnScreen(run && { run, over });
    // Once a link has led to a run, a reload must come back to that run and not start another.
    if (run && location.search) untrack(() => replaceState(location.pathname, page.state));
    const timer = setTimeout(
      async () => (coached = await loadScreens()),
      run ? PREFETCH_AFTER_MS.run : PREFETCH_AFTER_MS.title,
    );
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (over && run && uploadStatusOf(run).state === 'judged') untrack(() => session.refresh());
    if (over) [menuOpen, coached] = [false, true];
  });
  $effect(() => (quiet ? undefined : playTune(game.sounds.tune)));
</script>

<svelte:window onfocus={() => session.phase === 'playing' || followPlayer()} />

{#snippet playerSwitch()}<PlayerSwitch playerKey={run?.playerKey} />{/snippet}

<InputListeners {session} />

<GameLayout title={about.title}>
  {#snippet tools()}
    {#if session.underWay && session.match?.pausable}
      <button class="button" disabled={session.phase === 'paused'} onclick={() => session.pause()}>
        <Icon name="pause" /><span class="wide-only">Pause</span>
      </button>
    {/if}
    {#if coached}
      <Deferred>
        {#snippet children({ Coach })}
          <Coach
            {session}
            bestId={ownBestOn(allTime.current)?.run}
            oncompare={(stat) => (againstBest = stat)}
          />
        {/snippet}
      </Deferred>
    {/if}
    <RunGuard {about} {session} />
    {#if session.underWay}
      <button class="button" aria-label="Help and settings" onclick={openMenu}>
        <Icon name="help" />
      </button>
    {:else if over}
      <button class="button" aria-label="Menu" onclick={() => session.showTitle()}>
        <Icon name="menu" />
      </button>
    {/if}
    <MuteButton muted={isMuted()} onchange={setMuted} />
  {/snippet}

  <!-- Anything but play covers the field, so that a pause gives no time to think. -->
  {#if session.phase === 'playing' || session.phase === 'over'}
    {#key session.match}<Field
        {about}
        {session}
        {againstBest}
        record={allTime.current?.entries[0]}
      />{/key}
  {:else}
    <Backdrop {game} />
  {/if}

  {#if session.phase === 'title' && isContest(session.request)}
    <Invitation {about} {session} />
  {:else if session.phase === 'title'}
    <TitleScreen {about} {session} />
  {:else if session.phase === 'countdown'}
    <Countdown {session} />
  {:else if session.phase === 'over' && session.match}
    {#key session.match}
      <Deferred>
        {#snippet children({ GameOver })}<GameOver
            {about}
            {session}
            {allTime}
            {playerSwitch}
          />{/snippet}
        {#snippet fallback()}
          <Overlay>
            <h2 class="neon">Game over</h2>
            <p role="alert">
              The result did not load. Reload the page once you are online to see it.
            </p>
            <button class="button primary" onclick={() => session.play()}>Play again</button>
            <button class="button" onclick={() => location.reload()}>Reload</button>
          </Overlay>
        {/snippet}
      </Deferred>
    {/key}
  {:else if session.phase !== 'playing'}
    <Notice {session} />
  {/if}

  {#snippet aside()}
    <h2>Top 5</h2>
    <Boards
      {about}
      {allTime}
      source={challengeOf(session.request)}
      first={MODES[session.request.mode].board}
      day={run && dailyDayOf(run)}
    />
    <h2>The rules</h2>
    {#each game.howToPlay as sentence (sentence)}<p class="dim">{sentence}</p>{/each}
  {/snippet}
</GameLayout>

{#if menuOpen}
  <Deferred onclose={() => (menuOpen = false)}>
    {#snippet children({ RunMenu })}<RunMenu
        {session}
        {playerSwitch}
        onclose={() => (menuOpen = false)}
      />{/snippet}
  </Deferred>
{/if}

<style>
  .dim {
    font-size: 0.9rem;
  }

  /* It is still read out. */
  @media (max-width: 24rem) {
    .wide-only {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
