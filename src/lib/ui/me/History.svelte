<script lang="ts">
  import { findGame } from '../../games/catalog';
  import { scoreText } from '../../kit/about';
  import { dateText } from '../../languages/dates';
  import type { Me } from '../../protocol/board-schemas';

  const { history }: { history: Me['history'] } = $props();

  const NOTES: Record<string, string> = {
    daily: 'Daily',
    challenge: 'Challenge',
    unranked: 'Not ranked',
    held: 'Not ranked yet',
    hidden: 'Not shown',
  };
  const when = (time: string): string =>
    dateText(time, { dateStyle: 'medium', timeStyle: 'short' });
</script>

<ol aria-label="History">
  {#each history as { run, game, mode, status, score, neededScore, finishedAt } (run)}
    {const about = $derived(findGame(game)?.about)}
    <li>
      <a href="/r/{run}#watch">{about?.title ?? game}: {about ? scoreText(about, score) : score}</a>
      <span class="dim">
        {[NOTES[mode], NOTES[status], when(finishedAt)].filter(Boolean).join(' · ')}
      </span>
      {#if about && neededScore}
        <p>
          It joins the board once you rank with {scoreText(about, neededScore)} or better, at full speed.
        </p>
      {/if}
    </li>
  {:else}
    <li class="dim">No runs yet.</li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1rem;
    padding: 0.55rem 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  span,
  p {
    font-size: 0.9rem;
  }

  p {
    flex-basis: 100%;
    margin: 0;
  }
</style>
