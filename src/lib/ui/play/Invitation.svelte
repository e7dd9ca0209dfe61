<!-- @component Says what a daily or a challenge is, before it starts. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { roster } from '../../client/player/players.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { hasScore, scoreText, type About } from '../../kit/about';
  import { dateText } from '../../languages/dates';
  import { DAY_MS } from '../../protocol/calendar';
  import Overlay from '../layout/Overlay.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import { takeFocus } from './focus';
  import KeyLegend from './KeyLegend.svelte';

  const { about, session }: { about: About; session: Session } = $props();
  const { rival } = $derived(session);
  const isDaily = $derived(session.request.mode === 'daily');
  const hall = new ServerResource(() =>
    isDaily ? route('GET /hall', { key: roster.currentKey }) : null,
  );
  const played = $derived(hall.current?.games.find(({ game }) => game === about.id)?.daily?.played);
  /** The next midnight UTC, on the player's own clock. */
  const dayTurns = dateText(Math.ceil(Date.now() / DAY_MS) * DAY_MS, { timeStyle: 'short' });
</script>

<Overlay>
  <h2 class="neon">{isDaily ? 'Daily challenge' : 'A challenge'}</h2>
  {#if played}
    <p role="status">
      {#if hasScore(about, played.score)}
        You have played today's daily, and scored {scoreText(about, played.score)}.
      {:else}
        You have played today's daily, and did not finish.
      {/if}
      The next one comes at {dayTurns}.
    </p>
    <a class="button primary" href="/r/{played.run}" {@attach takeFocus}>See your run</a>
  {:else}
    {#if isDaily}
      <p>Everybody gets the same game until {dayTurns}. You have one attempt.</p>
    {:else if rival}
      <p>
        {#if hasScore(about, rival.run.replay.score)}
          <bdi translate="no">{rival.name}</bdi> scored {scoreText(about, rival.run.replay.score)}.
        {:else}
          <bdi translate="no">{rival.name}</bdi> did not finish.
        {/if}
        You get the very same game: do better.
      </p>
    {/if}
    <p class="dim">{session.game.howToPlay[0]}</p>
    <button class="button primary" onclick={() => session.play()} {@attach takeFocus}>
      {isDaily ? 'Play the daily' : 'Play'}
    </button>
    <KeyLegend game={session.game} />
  {/if}
  <button class="button" onclick={() => session.showTitle()}>{played ? 'Menu' : 'Not now'}</button>
  <PlayerSwitch />
</Overlay>
