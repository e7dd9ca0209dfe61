<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { catalog } from '$lib/games/catalog';
  import { boardAddress, type BoardChoice } from '$lib/ui/boards/choice';
  import Page from '$lib/ui/layout/Page.svelte';
  import { paletteStyle } from '$lib/ui/layout/palette';
  import { readChoice } from '$lib/ui/scores/read-choice';
  import ScoreBrowser from '$lib/ui/scores/ScoreBrowser.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  const { about } = $derived(data);

  // The page is prerendered, so its query is known only in the browser.
  let shown: { game: string; choice: BoardChoice } | undefined = $state.raw();
  afterNavigate(
    () => (shown = { game: about.id, choice: readChoice(location.search, about, Date.now()) }),
  );

  const show = (choice: BoardChoice): void =>
    void goto(boardAddress(about.id, choice), {
      noScroll: true,
      keepFocus: true,
      replaceState: true,
    });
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
    {#if shown?.game === about.id}
      {const { choice } = $derived(shown)}
      {#key about.id}
        <ScoreBrowser entry={data} {choice} onchange={(change) => show({ ...choice, ...change })} />
      {/key}
    {/if}
  </Page>
</div>

<style>
  [aria-current] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--night);
  }
</style>
