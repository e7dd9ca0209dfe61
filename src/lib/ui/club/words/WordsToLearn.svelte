<!-- @component Missed words, each with its clue. -->
<script lang="ts">
  import type { WordEntry } from '../../../engine/words';

  const { label, entries }: { label: string; entries: WordEntry[] } = $props();
</script>

<div class="stack tight">
  <p class="dim">{label}</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <ul class="divided" aria-label={label} tabindex="0" translate="no">
    {#each entries as { word, clue } (word)}
      <li>
        <bdi translate="no" class="glow">{word}</bdi>
        {#if clue}<small><bdi translate="no">{clue}</bdi></small>{/if}
      </li>
    {/each}
  </ul>
</div>

<style>
  ul {
    max-height: min(20rem, 30dvh);
    overflow-y: auto;
  }

  li {
    padding-block: 0.3rem;
  }
</style>
