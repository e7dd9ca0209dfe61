<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A screen laid over the field. */
  const { children }: { children: Snippet } = $props();
</script>

<div class="overlay">
  <div class="stack card">{@render children()}</div>
</div>

<style>
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    padding: 0.75rem;
    overflow-y: auto;
  }

  .stack {
    width: min(100%, 28rem);
    margin: auto;
    text-align: center;
    text-wrap: balance;
    animation: rise 220ms ease-out;
  }

  .card {
    box-shadow: 0 16px 60px #000a;
  }

  .stack > :global(h2) {
    font-size: clamp(1.1rem, 5.5vw, 1.5rem);
  }

  @media (max-height: 28rem) {
    .overlay {
      padding-top: 0;
    }

    .card,
    .card :global(.stack) {
      gap: 0.5rem;
    }

    .card {
      padding-block: 0.75rem;
    }
  }

  @keyframes rise {
    from {
      translate: 0 1rem;
    }
  }
</style>
