<script lang="ts">
  import type { ServerResource } from '../../client/server/resource.svelte';
  import { scoreText, type About } from '../../kit/about';
  import { BOARD_SIZE } from '../../protocol/limits';
  import type { Board } from '../../protocol/board-schemas';
  import { rankText } from './rank';

  const { about, board }: { about: About; board: ServerResource<Board> } = $props();
  const you = $derived(board.current?.you);
</script>

{#if board.current?.entries.length}
  <table aria-label="Top {BOARD_SIZE}">
    <thead class="unseen">
      <tr><th>Rank</th><th>Player</th><th>Score</th></tr>
    </thead>
    <tbody>
      {#each board.current.entries as { rank, displayName, score, run } (run)}
        <tr class={{ you: run === you?.run }}>
          <td>{rank}</td>
          <td>
            <a href="/r/{run}" title="Watch the replay"><bdi translate="no">{displayName}</bdi></a>
          </td>
          <td>{scoreText(about, score)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if you && (you.rank ?? Infinity) > BOARD_SIZE}
    <p>
      <a href="/r/{you.run}">Your best</a>: {scoreText(about, you.score)}, rank
      {rankText(you.rank)}
    </p>
  {/if}
{:else if board.unreachable || board.error}
  <p class="dim">The scores cannot be reached just now. You can still play.</p>
{:else if board.current}
  <p class="dim">No scores yet. Be the first.</p>
{:else}
  <p class="dim">Reading the scores…</p>
{/if}

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  tr {
    position: relative;
  }

  tr + tr {
    border-top: 1px solid var(--line);
  }

  tbody tr:hover,
  .you {
    background: color-mix(in srgb, var(--accent), transparent 86%);
  }

  td {
    height: 46px;
    padding: 0 0.5rem;
    color: var(--dim);
    font: 0.75rem var(--display);
    white-space: nowrap;
  }

  td:nth-child(2) {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    font:
      600 1rem system-ui,
      sans-serif;
    text-align: left;
    text-overflow: ellipsis;
  }

  td:last-child {
    color: var(--accent);
    text-align: right;
  }

  tr:first-child td {
    color: var(--glow);
  }

  td a {
    color: var(--ink);
    text-decoration: none;
  }

  /* The whole row opens the replay. */
  td a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  td a::before {
    content: '';
    display: inline-block;
    margin-right: 0.3rem;
    border: 0.32em solid transparent;
    border-left: 0.5em solid var(--accent);
  }

  p {
    padding: 0.75rem 0 0;
    text-align: center;
  }
</style>
