<script lang="ts">
  import { catalog } from '../../games/catalog';
  import { scoreText } from '../../kit/about';
  import type { Me } from '../../protocol/board-schemas';
  import { paletteStyle } from '../layout/palette';
  import { rankText } from '../boards/rank';
  import ScoreChart from './ScoreChart.svelte';

  const { me }: { me: Me } = $props();
  const games = $derived(
    catalog.map(({ about }) => ({
      about,
      best: me.bests.find(({ game }) => game === about.id),
      scores: me.history
        .filter(({ game, score }) => game === about.id && score > 0)
        .map(({ score }) => score)
        .reverse(),
    })),
  );
</script>

<ul aria-label="Bests">
  {#each games as { about, best, scores } (about.id)}
    <li style={paletteStyle(about)}>
      <strong>{about.title}</strong>
      {#if best}
        <a class="score" href="/r/{best.run}">{scoreText(about, best.score)}</a>
        <span class="dim">Rank {rankText(best.rank)}</span>
      {:else}
        <a href="/play/{about.id}">Set a score</a>
      {/if}
      {#if scores.length > 0}<ScoreChart {about} {scores} />{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(45%, 11rem), 1fr));
    gap: 0.6rem;
    margin: 0;
    padding: 0;
  }

  li {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    padding: 0.75rem;
    border-radius: 10px;
    background: var(--shade);
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }

  .score {
    font: 0.8rem/1.9 var(--display);
  }
</style>
