<script lang="ts">
  import { catalog } from '../../games/catalog';
  import { hasDaily, hasScore, scoreText } from '../../kit/about';
  import { shownName } from '../../languages/made-up-names';
  import type { Hall } from '../../protocol/board-schemas';
  import { placeText } from '../boards/place';
  import { paletteStyle } from '../layout/palette';
  import { streakText } from '../progress/daily-line';
  import { dailyAddress, dailyIn } from '../progress/own-daily';
  import Icon from '../widgets/Icon.svelte';
  import NextDaily from './NextDaily.svelte';

  const { hall }: { hall: Hall | null } = $props();
  const dailies = $derived(
    catalog
      .filter(({ about }) => hasDaily(about))
      .map(({ about }) => ({ about, ...dailyIn(hall, about.id) })),
  );
</script>

<section class="stack" id="dailies">
  <h2 class="neon">Today's dailies</h2>
  <p class="dim">
    <span>One setup for everybody, and one attempt each.</span>
    {#if hall}<NextDaily day={hall.day} />{/if}
  </p>
  {#if hall?.streak}<p class="streak glow">{streakText(hall.streak)}</p>{/if}
  <ul>
    {#each dailies as { about, leader, you, total, played, used } (about.id)}
      <li style={paletteStyle(about)}>
        <a class="card small" href={dailyAddress(about.id, { played, used })}>
          <strong>{about.title} daily</strong>
          {#if leader}
            <span>
              <bdi translate="no">{shownName(leader)}</bdi> leads with {scoreText(
                about,
                leader.score,
              )}
            </span>
          {:else}
            <span>{hall ? 'Nobody leads yet' : '\u00a0'}</span>
          {/if}
          {#if used}
            <span class="own glow">
              <Icon name="check" />
              {#if you}
                You: {scoreText(about, you.score)} · {placeText(you, total)}
              {:else if !played}
                Played: you cleared your score
              {:else if hasScore(about, played.score)}
                Played: you scored {scoreText(about, played.score)}
              {:else}
                Played: you did not finish
              {/if}
            </span>
          {/if}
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
    margin-top: 0.6rem;
  }

  a {
    display: grid;
    align-content: start;
    gap: 0.2rem;
    height: 100%;
    padding: 0.9rem 0.5rem;
    border-top: 3px solid var(--accent);
    background: linear-gradient(var(--shade), var(--panel));
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .streak {
    font: 0.8rem/1.6 var(--display);
  }

  .own {
    display: flex;
    justify-content: center;
    gap: 0.25rem;
    font-weight: 600;
  }

  li span:not(.own) {
    color: var(--ink);
  }
</style>
