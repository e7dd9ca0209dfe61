<script lang="ts">
  import type { RaceRow } from '../../client/club/race';
  import type { Round } from '../../protocol/club-schemas';
  import Icon from '../widgets/Icon.svelte';
  import { scoreIn } from './texts';

  interface Props {
    round: Round;
    rows: RaceRow[];
    you?: string;
    /** Given, no more are shown, and a long list stands in two columns. */
    most?: number;
  }
  const { round, rows, you, most }: Props = $props();
  const shown = $derived(rows.slice(0, most));
  const columns = $derived(most && shown.length > most / 2 ? 2 : 1);
  const height = $derived(Math.ceil(shown.length / columns));
  /** A short list takes the room that a long one would. */
  const zoom = $derived(most ? Math.min(columns > 1 ? 1.2 : 1.7, most / 2 / height) : 1);
  // The elements keep their order and only move, so that overtaking can be seen.
  const placed = $derived(
    shown.map((row, place) => ({ ...row, place })).sort((a, b) => (a.id < b.id ? -1 : 1)),
  );
</script>

<ol
  aria-label="Standings"
  style:--rows={height}
  style:--columns={columns}
  style:font-size="{zoom}em"
>
  {#each placed as { id, name, rank, score, playing, share, place } (id)}
    <li
      class={{ playing, you: id === you }}
      style:--row={place % height}
      style:--column={Math.floor(place / height)}
      style:--share={share}
    >
      <b class="glow">{rank}</b>
      <bdi translate="no">{name}</bdi>
      {#if score > 0 || !playing}<span>{scoreIn(round, score)}</span>{/if}
      {#if playing}
        <span class="unseen">Still playing</span>
      {:else}
        <Icon name="check" /><span class="unseen">Checked by replay</span>
      {/if}
    </li>
  {/each}
</ol>
{#if rows.length > shown.length}<p class="dim note">
    Also playing: {rows.length - shown.length}
  </p>{/if}
<p class="dim note">A striped bar is provisional. A tick is a score checked by replay.</p>

<style>
  ol {
    --line-height: var(--race-line, 2.3em);
    position: relative;
    height: calc(var(--rows) * var(--line-height));
  }

  li {
    position: absolute;
    top: 0;
    left: 0;
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: calc((100% - (var(--columns) - 1) * 0.6em) / var(--columns));
    height: calc(var(--line-height) - 0.2em);
    padding: 0 0.5em;
    overflow: hidden;
    border-radius: 0.3em;
    background: #ffffff0d;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    translate: calc(var(--column) * (100% + 0.6em)) calc(var(--row) * var(--line-height));
    transition: translate 400ms;
    isolation: isolate;
  }

  li::before {
    position: absolute;
    z-index: -1;
    inset: 0;
    background: #1f6b52;
    content: '';
    translate: calc((var(--share) - 1) * 100%);
    transition: translate 900ms linear;
  }

  .playing::before {
    background: repeating-linear-gradient(-45deg, #7a2d66 0 0.5em, #632555 0 1em);
  }

  .you {
    outline: 2px solid var(--glow);
  }

  li b {
    min-width: 1.2em;
  }

  li bdi {
    flex: 1;
    overflow: hidden;
    font-weight: 600;
    text-align: left;
    text-overflow: ellipsis;
  }

  li :global(svg) {
    width: 1.1em;
    height: 1.1em;
  }

  .note {
    font-size: max(0.8rem, 0.6em);
  }
</style>
