<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { roster } from '../../client/player/players.svelte';
  import { hasSeenSecret } from '../../client/player/secrets';
  import type { Rival } from '../../client/replay/rival';
  import { RANKED } from '../../client/run/request';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { hasScore, scoreText, type About } from '../../kit/about';
  import { takeFocus } from '../play/focus';
  import KeyLegend from '../play/KeyLegend.svelte';

  interface Props {
    about: About;
    session: Session;
    /** The id of the rival's run. */
    challenge: string;
    rival: Rival;
  }
  const { about, session, challenge, rival }: Props = $props();
  const { score, setup } = $derived(rival.run.replay);
  const attempt = new ServerResource(() =>
    session.game.rules.view
      ? route('GET /runs/{id}/attempt', { key: roster.currentKey, params: { id: challenge } })
      : null,
  );
</script>

<h2 class="neon">A challenge</h2>
{#if attempt.current?.repeat || hasSeenSecret(setup)}
  <p role="status">You have already seen this word, so a try at it does not count.</p>
  <button class="button primary" onclick={() => session.play(RANKED)} {@attach takeFocus}>
    Play ranked
  </button>
  <button
    class="button"
    onclick={() => session.play({ mode: 'challenge', challenge, repeat: true })}
  >
    Play it anyway
  </button>
{:else}
  <p>
    {#if hasScore(about, score)}
      <bdi translate="no">{rival.name}</bdi> scored {scoreText(about, score)}.
    {:else}
      <bdi translate="no">{rival.name}</bdi> did not finish.
    {/if}
    You get the very same game: do better.
  </p>
  <p class="dim">{session.game.howToPlay[0]}</p>
  <button
    class="button primary"
    onclick={() => session.play({ mode: 'challenge', challenge })}
    {@attach takeFocus}
  >
    Play
  </button>
  <KeyLegend game={session.game} />
{/if}
<button class="button" onclick={() => session.showTitle()}>Not now</button>
