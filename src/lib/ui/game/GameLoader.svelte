<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { CatalogEntry } from '../../games/catalog';
  import type { Game } from '../../kit/game';
  import { paletteStyle } from '../layout/palette';

  /** Loads `entry` once. Key it to load another. */
  const { entry, children }: { entry: CatalogEntry; children: Snippet<[Game]> } = $props();
  let game: Game | undefined = $state.raw();
  let failed = $state(false);

  onMount(() => {
    entry.load().then(
      (loaded) => ({ game } = loaded),
      () => (failed = true),
    );
  });
</script>

<div style={paletteStyle(entry.about)}>
  {#if game}
    {@render children(game)}
  {:else}
    <main class="stack">
      <h1 class="neon">{entry.about.title}</h1>
      {#if failed}
        <p role="alert">The game did not load. Check your connection.</p>
        <button class="button primary" onclick={() => location.reload()}>Try again</button>
      {:else}
        <progress aria-label="Loading"></progress>
        <noscript>This game needs JavaScript.</noscript>
      {/if}
    </main>
  {/if}
</div>

<style>
  main {
    height: 100dvh;
    align-content: center;
    justify-items: center;
    background: radial-gradient(var(--shade), var(--night) 70%);
    text-align: center;
  }

  progress {
    width: min(20rem, 70vw);
  }
</style>
