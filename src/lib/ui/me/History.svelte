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

<ol class="divided" aria-label="History">
  {#each history as { run, game, mode, status, score, neededScore, finishedAt } (run)}
    {const about = $derived(findGame(game)?.about)}
    <li>
      <a href="/r/{run}#watch">{about?.title ?? game}: {about ? scoreText(about, score) : score}</a>
      <span class="dim small">
        {[NOTES[mode], NOTES[status], when(finishedAt)].filter(Boolean).join(' · ')}
      </span>
      {#if about && neededScore}
        <p class="small">
          It joins the board once you rank with {scoreText(about, neededScore)} or better, at full speed.
        </p>
      {/if}
    </li>
  {:else}
    <li class="dim">No runs yet.</li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1rem;
  }

  p {
    flex-basis: 100%;
  }
</style>
