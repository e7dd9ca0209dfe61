<!-- @component Tells a player who typed a letter of another alphabet which layout the run needs. -->
<script lang="ts">
  import type { Alphabet } from '../../engine/alphabets';

  const { alphabet }: { alphabet: Alphabet } = $props();
</script>

<p role="alert">
  {#if alphabet === 'mk'}
    Switch your keyboard layout to Macedonian.
  {:else if alphabet === 'de'}
    Switch your keyboard layout to German.
  {:else}
    Switch your keyboard layout to English.
  {/if}
</p>

<style>
  p {
    position: absolute;
    inset: 0 0.5rem auto;
    width: fit-content;
    margin: auto;
    padding: 0.4rem 1rem;
    border-radius: 1rem;
    background: var(--glow);
    color: var(--night);
    text-align: center;
    pointer-events: none;
  }
</style>
