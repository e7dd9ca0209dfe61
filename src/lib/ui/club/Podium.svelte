<script lang="ts">
  import { LEADERS, placesFor, type Viewer } from '../../protocol/club-places';
  import type { RoundResults } from '../../protocol/club-schemas';
  import { scoreIn } from './texts';

  const STEPS = 3;

  const { results, viewer }: { results: RoundResults; viewer: Viewer } = $props();
  const { known } = $derived(placesFor(results.entries, viewer));
  /** A member's page lists the other leaders in a table. A room has only this. */
  const named = $derived(viewer.you ? STEPS : LEADERS);
  const top = $derived(known.slice(0, STEPS));
  const next = $derived(known.slice(STEPS, named));
  const alsoLevel = $derived(known.slice(named).filter(({ rank }) => rank <= named).length);
</script>

{#if top.length > 0}
  <ol class="podium" aria-label="Podium">
    {#each top as { id, rank, name, score } (id)}
      <li style:--rank={rank}>
        <bdi translate="no">{name}</bdi>
        <span>{scoreIn(results, score)}</span>
        <b data-rank={rank}>{rank}</b>
      </li>
    {/each}
  </ol>
  {#if next.length > 0}
    <div class="next">
      {#each next as { id, rank, name, score } (id)}
        <p>
          <span class="glow">{rank}</span>
          <bdi translate="no">{name}</bdi>
          <span>{scoreIn(results, score)}</span>
        </p>
      {/each}
    </div>
  {/if}
  {#if alsoLevel > 0}<p class="dim">Others with the same score: {alsoLevel}</p>{/if}
{:else if results.entries.length > 0}
  <p>This round has no winner.</p>
{:else}
  <p>Nobody has a result in this round.</p>
{/if}

<style>
  .podium {
    display: grid;
    grid-template-areas: 'second first third';
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.4em;
    align-items: end;
  }

  li {
    container-type: inline-size;
    display: grid;
    grid-area: first;
    gap: 0.15em;
    animation: rise 500ms calc((3 - var(--rank)) * 350ms) backwards ease-out;
  }

  li:nth-child(2) {
    grid-area: second;
  }

  li:nth-child(3) {
    grid-area: third;
  }

  .next {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1.5em;
  }

  li bdi {
    /* A surname of ten letters fits on one line. */
    font-size: clamp(0.75rem, 13cqi, 1.1em);
    font-weight: 700;
    line-height: 1.15;
  }

  b {
    display: grid;
    place-items: center;
    height: calc(3.9em - var(--rank) * 0.8em);
    border-radius: 0.3em 0.3em 0 0;
    background: linear-gradient(var(--metal), color-mix(in srgb, var(--metal), black 25%));
    color: var(--night);
    font: 1.3em/1 var(--display);
    --metal: #ffd84a;
  }

  [data-rank='2'] {
    --metal: #d5dbea;
  }

  [data-rank='3'] {
    --metal: #f0a368;
  }

  @keyframes rise {
    from {
      opacity: 0;
      translate: 0 1em;
    }
  }
</style>
