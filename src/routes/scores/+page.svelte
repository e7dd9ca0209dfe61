<script lang="ts">
  import { catalog } from '$lib/games/catalog';
  import SealNote from '$lib/ui/boards/SealNote.svelte';
  import Page from '$lib/ui/layout/Page.svelte';
  import TopFive from '$lib/ui/scores/TopFive.svelte';
</script>

<Page title="Scores" description="The best five of every game, each with its replay.">
  <p class="dim">Choose a game for its dailies, its weeks and the players near you.</p>
  <div>
    {#each catalog as { about } (about.id)}<TopFive {about} />{/each}
  </div>
  <p class="dim"><SealNote /></p>
</Page>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 1rem;
  }
</style>
