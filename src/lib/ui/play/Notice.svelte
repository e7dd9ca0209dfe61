<script lang="ts">
  import { isContest, queryOf, RANKED } from '../../client/run/request';
  import { isFinal } from '../../client/server/api';
  import type { Session } from '../../client/play/session.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { takeFocus } from './focus';
  import KeyLegend from './KeyLegend.svelte';
  import Overlay from '../layout/Overlay.svelte';

  /** The screens shown in place of play: a daily's invitation, loading, a pause and the errors. */
  const { session }: { session: Session } = $props();
</script>

{#snippet primary(label: string, onclick: () => void)}
  <button class="button primary" {onclick} {@attach takeFocus}>{label}</button>
{/snippet}

<Overlay>
  {#if session.phase === 'title'}
    <h2 class="neon">Daily challenge</h2>
    <p>Everybody gets the same game until midnight UTC. You have one attempt.</p>
    {@render primary('Play the daily', () => session.play())}
    <KeyLegend game={session.game} />
    <button class="button" onclick={() => (session.request = RANKED)}>Not now</button>
    <PlayerSwitch />
  {:else if session.phase === 'loading'}
    <p role="status">Getting ready…</p>
  {:else if session.phase === 'paused'}
    <h2 class="neon">Paused</h2>
    {@render primary('Resume', () => session.resume())}
    <KeyLegend game={session.game} />
  {:else if session.phase === 'in_other_tab'}
    <h2 class="neon">Another tab</h2>
    <p role="alert">This run is being played in another tab.</p>
    {@render primary('Play it here', () => session.takeOver())}
  {:else if session.phase === 'stale'}
    <h2 class="neon">New version</h2>
    <p role="alert">The arcade has been updated. Reload to play for the board.</p>
    {@render primary('Reload', () => location.assign(location.pathname + queryOf(session.request)))}
  {:else if isFinal(session.startError) && isContest(session.request)}
    <h2 class="neon">Not this time</h2>
    <p role="alert">{session.startError.message}</p>
    {@render primary('Play ranked', () => session.play(RANKED))}
    <button class="button" onclick={() => (session.phase = 'title')}>Menu</button>
  {:else}
    <h2 class="neon">No referee</h2>
    <p role="alert">
      {session.startError?.message ?? 'The server did not answer.'}
      A practice run works without it, but does not count for the board.
    </p>
    {@render primary('Retry', () => session.play())}
    <button class="button" onclick={() => session.practise()}>Practice</button>
  {/if}
</Overlay>
