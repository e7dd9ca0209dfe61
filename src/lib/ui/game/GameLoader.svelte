<!-- @component Shows a game's title until `load` has downloaded it. Key it to load another. -->
<script lang="ts" generics="Loaded">
  import { onMount, type Snippet } from 'svelte';
  import type { About } from '../../kit/about';
  import { paletteStyle } from '../layout/palette';

  interface Props {
    about: About;
    load(): Promise<Loaded>;
    children: Snippet<[Loaded]>;
  }
  const { about, load, children }: Props = $props();
  let loaded: Loaded | undefined = $state.raw();
  let failed = $state(false);

  onMount(() => {
    load().then(
      (result) => (loaded = result),
      () => (failed = true),
    );
  });
</script>

<div style={paletteStyle(about)}>
  {#if loaded}
    {@render children(loaded)}
  {:else}
    <main class="stack">
      <h1 class="neon">{about.title}</h1>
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
