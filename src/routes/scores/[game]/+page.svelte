<script lang="ts">
  import { catalog } from '$lib/games/catalog';
  import Boards from '$lib/ui/boards/Boards.svelte';
  import Page from '$lib/ui/layout/Page.svelte';
  import { paletteStyle } from '$lib/ui/layout/palette';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { about } = $derived(data);
</script>

<div style={paletteStyle(about)}>
  <Page title="{about.title} scores" description="The best five, each with its replay.">
    <nav class="row" aria-label="Games">
      {#each catalog as { about: { id, title } } (id)}
        <a class="button" href="/scores/{id}" aria-current={id === about.id ? 'page' : undefined}>
          {title}
        </a>
      {/each}
    </nav>
    <div class="card">
      {#key about}<Boards {about} />{/key}
    </div>
    <p class="row"><a class="button primary" href="/play/{about.id}">Play</a></p>
  </Page>
</div>

<style>
  [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--night);
  }
</style>
