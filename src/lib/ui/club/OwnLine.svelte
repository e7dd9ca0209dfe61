<!-- @component What a member is told of themself where they are shown no place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<p>{@render children()}</p>

<style>
  p {
    padding: 0.5em 0.75em;
    border-radius: 0.5em;
    background: var(--shade);
    color: var(--glow);
    font-weight: 600;
    text-align: center;
  }
</style>
