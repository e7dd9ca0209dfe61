<script lang="ts">
  import GameLoader from '$lib/ui/game/GameLoader.svelte';
  import Head from '$lib/ui/layout/Head.svelte';
  import Play from '$lib/ui/play/Play.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

<Head title={data.about.title} description={data.about.tagline} />

{#key data.about}
  <GameLoader entry={data}>
    {#snippet children(game)}
      <Play about={data.about} {game} />
    {/snippet}
  </GameLoader>
{/key}
