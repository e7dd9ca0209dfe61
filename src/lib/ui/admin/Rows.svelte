<script lang="ts" generics="Item">
  import type { Snippet } from 'svelte';
  import { unreadText, type ReadState } from './format';

  interface Props {
    label: string;
    source: ReadState;
    /** Missing until they have been read. */
    items?: Item[];
    empty: string;
    row: Snippet<[Item]>;
  }
  const { label, source, items, empty, row }: Props = $props();
</script>

<div>
  {#if items && source.unreachable}<p class="glow">No answer. This may be out of date.</p>{/if}
  <ul class="divided" aria-label={label}>
    {#each items ?? [] as item, index (index)}
      <li class="split">{@render row(item)}</li>
    {:else}
      <li class="dim">{items ? empty : unreadText(source)}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: relative;
  }

  /* It lies in the gap above the list, so that it moves no row. */
  p {
    position: absolute;
    top: -0.65rem;
    font-size: 0.8rem;
  }

  ul {
    overflow-wrap: anywhere;
  }

  li :global(small) {
    display: block;
    color: var(--dim);
    font-size: 0.9rem;
  }
</style>
