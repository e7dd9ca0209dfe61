<script lang="ts">
  import { catalog } from '../../games/catalog';
  import { hasDaily, scoredText, scoreText } from '../../kit/about';
  import type { Hall } from '../../protocol/board-schemas';
  import { paletteStyle } from '../layout/palette';
  import { rankText } from '../boards/rank';

  const { hall }: { hall: Hall | null } = $props();
  const dailies = $derived(
    catalog
      .filter(({ about }) => hasDaily(about))
      .map(({ about }) => ({ about, ...hall?.games.find(({ game }) => game === about.id)?.daily })),
  );
</script>

<section class="stack" id="dailies">
  <h2 class="neon">Today's dailies</h2>
  <p class="dim">One setup for everybody, and one attempt each. New ones come at midnight UTC.</p>
  <ul>
    {#each dailies as { about, leader, you, played } (about.id)}
      <li style={paletteStyle(about)}>
        <a class="card" href={played ? `/r/${played.run}` : `/play/${about.id}?daily`}>
          <strong>{about.title} daily</strong>
          {#if leader}
            <span>
              <bdi translate="no">{leader.displayName}</bdi> leads with {scoreText(
                about,
                leader.score,
              )}
            </span>
          {:else}
            <span>{hall ? 'Nobody leads yet' : '\u00a0'}</span>
          {/if}
          {#if you}<span>
              You: {scoreText(about, you.score)}, rank {rankText(you.rank)}
            </span>{:else if played}<span>Played: you {scoredText(about, played.score)}</span>{/if}
        </a>
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    gap: 0.6rem;
    margin-top: clamp(1.5rem, 6vw, 4rem);
  }

  h2 {
    font-size: 1.1rem;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(45%, 12rem), 1fr));
    gap: 0.75rem;
    margin: 0.6rem 0 0;
    padding: 0;
    list-style: none;
  }

  a {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    height: 100%;
    padding: 0.9rem 0.5rem;
    border-top: 3px solid var(--accent);
    background: linear-gradient(var(--shade), var(--panel));
    font-size: 0.9rem;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  span {
    color: var(--ink);
  }
</style>
