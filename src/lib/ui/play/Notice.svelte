<!-- @component The screens shown in place of play: loading, a pause and the errors. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { isContest, queryOf, RANKED } from '../../client/run/request';
  import { errorText } from '../layout/error-text';
  import Overlay from '../layout/Overlay.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { takeFocus } from './focus';
  import KeyLegend from './KeyLegend.svelte';
  import { pauseWarning } from './seal-text';

  /** Errors that may pass if Retry is pressed. */
  const PASSING = ['unavailable', 'internal', 'rate_limited'];

  const { session }: { session: Session } = $props();
  const warning = $derived(
    session.phase === 'paused' && pauseWarning(session.match!.run, session.game.rules),
  );
</script>

{#snippet primary(label: string, onclick: () => void)}
  <button class="button primary" {onclick} {@attach takeFocus}>{label}</button>
{/snippet}

{#snippet menu()}<button class="button" onclick={() => session.showTitle()}>Menu</button>{/snippet}

<Overlay>
  {#if session.phase === 'loading'}
    <p role="status">Getting ready…</p>
  {:else if session.phase === 'paused'}
    <h2 class="neon">Paused</h2>
    {#if session.hasClosed}
      <p role="alert">This daily has closed. You can finish the run, but it will not be ranked.</p>
    {:else if warning}
      <p role="status">{warning}</p>
    {/if}
    {@render primary('Resume', () => session.resume())}
    <KeyLegend game={session.game} {session} />
    <PlayerSwitch playerKey={session.match?.run.playerKey} />
  {:else if session.phase === 'in_other_tab'}
    <h2 class="neon">Another tab</h2>
    <p role="alert">This run is being played in another tab.</p>
    {@render primary('Play it here', () => session.takeOver())}
  {:else if session.phase === 'finished_elsewhere'}
    <h2 class="neon">Finished</h2>
    <p role="alert">
      The run that you left here has ended: on another device, or after a long wait.
    </p>
    <a class="button primary" href="/r/{session.runId}" {@attach takeFocus}>See its result</a>
    {@render menu()}
  {:else if session.phase === 'stale'}
    <h2 class="neon">New version</h2>
    <p role="alert">The arcade has been updated. Reload to play for the board.</p>
    {@render primary('Reload', () => location.assign(location.pathname + queryOf(session.request)))}
  {:else if isContest(session.request) && !PASSING.includes(session.startError)}
    <h2 class="neon">Not this time</h2>
    <p role="alert">{errorText(session.startError)}</p>
    {@render primary('Play ranked', () => session.play(RANKED))}
    {@render menu()}
  {:else}
    <h2 class="neon">No referee</h2>
    <p role="alert">
      {errorText(session.startError)}
      A practice run works without it, but does not count for the board.
    </p>
    {@render primary('Retry', () => session.play())}
    <button class="button" onclick={() => session.practise()}>Practice</button>
    {@render menu()}
  {/if}
</Overlay>
