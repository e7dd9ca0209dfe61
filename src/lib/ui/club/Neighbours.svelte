<!-- @component Above the field in a live round: the time left and who is next to the member, or the class's bar. -->
<script lang="ts">
  import type { RaceRow } from '../../client/club/race';
  import { placesFor, type Viewer } from '../../protocol/club-places';
  import type { Round } from '../../protocol/club-schemas';
  import ClassBar from './ClassBar.svelte';
  import { clockText, ownScoreText, scoreIn } from './texts';

  const SHOWN = 3;

  interface Props {
    round: Round;
    rows: RaceRow[];
    viewer: Viewer;
    leftMs: number;
    unreachable: boolean;
  }
  const { round, rows, viewer, leftMs, unreachable }: Props = $props();
  const { you } = $derived(viewer);
  const { known, own } = $derived(placesFor(rows, viewer));
  const ownScore = $derived(rows.find(({ id }) => id === you)?.score);
  const first = $derived(
    Math.max(0, Math.min(known.findIndex(({ id }) => id === you) - 1, known.length - SHOWN)),
  );
</script>

<div class="strip">
  {#if !round.calm}
    <b class="glow" role="timer" aria-label="Time left in the round">{clockText(leftMs)}</b>
  {/if}
  {#if unreachable}
    <p role="status">No connection. Play on: your run is kept.</p>
  {:else if round.calm}
    <ClassBar {round} {rows} slim />
  {:else if own || viewer.seesAll}
    <ol aria-label="Next to you">
      {#each known.slice(first, first + SHOWN) as { id, rank, name, score } (id)}
        <li class={{ you: id === you }}>
          <span>{rank}.</span>
          {#if id === you}<span>You</span>{:else}<bdi translate="no">
              {name}
            </bdi>{#if score > 0}<span>{scoreIn(round, score)}</span>{/if}{/if}
        </li>
      {/each}
    </ol>
  {:else if ownScore}
    <p class="you alone">{ownScoreText(round, ownScore)}</p>
  {/if}
</div>

<style>
  .strip {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.5rem;
    height: 1.75rem;
    padding: 0 0.5rem;
    font-size: 0.8rem;
    white-space: nowrap;
    contain: strict;
  }

  b {
    font: 0.8rem/1 var(--display);
  }

  ol {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 0.25rem;
    min-width: 0;
  }

  li {
    display: flex;
    flex: 0 1 11rem;
    gap: 0.25rem;
    min-width: 0;
    padding: 0.1rem 0.35rem;
    border-radius: 6px;
    background: #0007;
  }

  .you {
    flex: none;
    font-weight: 700;
    background: var(--glow);
    color: var(--night);
  }

  .alone {
    margin: auto;
    padding: 0.1rem 0.35rem;
    border-radius: 6px;
  }

  bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
</style>
