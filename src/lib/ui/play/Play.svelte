<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { replaceState } from '$app/navigation';
  import { playTune } from '../../client/audio/music';
  import { roster } from '../../client/player/players.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { challengeOf, requestInQuery } from '../../client/run/request';
  import { Session } from '../../client/play/session.svelte';
  import { isMuted, setMuted } from '../../client/device/settings.svelte';
  import type { About } from '../../kit/about';
  import type { Game } from '../../kit/game';
  import Backdrop from '../game/Backdrop.svelte';
  import Boards from '../boards/Boards.svelte';
  import Icon from '../widgets/Icon.svelte';
  import GameLayout from '../layout/GameLayout.svelte';
  import MuteButton from '../widgets/MuteButton.svelte';
  import Countdown from './Countdown.svelte';
  import InputListeners from './InputListeners.svelte';
  import Field from './Field.svelte';
  import GameOver from './GameOver.svelte';
  import { MODES } from './modes';
  import Notice from './Notice.svelte';
  import RunGuard from './RunGuard.svelte';
  import TitleScreen from './TitleScreen.svelte';

  const { about, game }: { about: About; game: Game } = $props();
  const session = untrack(() => new Session(game));
  const allTime = new ServerResource(() =>
    route('GET /boards/{game}', { key: roster.currentKey, params: { game: about.id }, query: {} }),
  );
  const { mode } = $derived(session.request);
  const quiet = $derived(session.phase === 'paused' || session.phase === 'over');

  let playerKey = roster.currentKey;

  onMount(() => {
    const link = requestInQuery(location.search, about);
    // A link is acted on once, not again after a reload. The router needs a moment to be ready.
    if (link) void tick().then(() => replaceState(location.pathname, {}));
    session.open(playerKey, link);
    return () => session.close();
  });

  $effect(() => {
    if (playerKey === roster.currentKey) return;
    playerKey = roster.currentKey;
    // A switch of player in another tab is that tab's to act on.
    if (document.hasFocus()) untrack(() => session.open(playerKey));
  });

  $effect(() => (quiet ? undefined : playTune(game.sounds.tune)));
</script>

<InputListeners {session} />

<GameLayout title={about.title}>
  {#snippet tools()}
    {#if session.underWay && session.match?.pausable}
      <button class="button" disabled={session.phase === 'paused'} onclick={() => session.pause()}>
        <Icon name="pause" />Pause
      </button>
    {/if}
    <RunGuard {session} />
    <MuteButton muted={isMuted()} onchange={setMuted} />
  {/snippet}

  <!-- Anything but play covers the field, so that a pause gives no time to think. -->
  {#if session.phase === 'playing' || session.phase === 'over'}
    {#key session.match}<Field {about} {session} record={allTime.current?.entries[0]} />{/key}
  {:else}
    <Backdrop {game} />
  {/if}

  {#if session.phase === 'title' && mode !== 'daily'}
    <TitleScreen {about} {session} />
  {:else if session.phase === 'countdown'}
    <Countdown {session} />
  {:else if session.phase === 'over' && session.match}
    {#key session.match}<GameOver {about} {session} />{/key}
  {:else if session.phase !== 'playing'}
    <Notice {session} />
  {/if}

  {#snippet aside()}
    <h2>Top 5</h2>
    <Boards {about} {allTime} source={challengeOf(session.request)} first={MODES[mode].board} />
  {/snippet}
</GameLayout>
