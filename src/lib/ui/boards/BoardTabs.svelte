<script lang="ts">
  import { hasDaily, type About } from '../../kit/about';
  import type { BoardName } from './choice';

  interface Props {
    about: About;
    shown: BoardName;
    /** Whether there is a challenge's table to show. */
    linked: boolean;
    /** Labels in place of the usual ones. */
    labels?: Partial<Record<BoardName, string>>;
    onchoose(board: BoardName): void;
  }
  const { about, shown, linked, labels, onchoose }: Props = $props();

  const tabs = $derived(
    Object.entries({
      challengers: linked && 'This link',
      all: 'All time',
      week: 'This week',
      daily: hasDaily(about) && 'Daily',
    }).filter(([, label]) => label) as [BoardName, string][],
  );
</script>

<div class="tabs" role="group" aria-label="Board">
  {#each tabs as [name, label] (name)}
    <button aria-pressed={name === shown} onclick={() => onchoose(name)}>
      {labels?.[name] ?? label}
    </button>
  {/each}
</div>

<style>
  .tabs {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  button {
    flex: auto;
    min-height: 44px;
    padding: 0 0.15rem;
    border: 0;
    background: none;
    color: var(--dim);
    font: 600 0.8rem var(--sans);
    cursor: pointer;
  }

  [aria-pressed='true'] {
    box-shadow: 0 2px var(--accent);
    color: var(--ink);
  }
</style>
