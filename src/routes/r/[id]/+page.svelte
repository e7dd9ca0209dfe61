<script lang="ts">
  import { page } from '$app/state';
  import { route } from '$lib/client/server/api';
  import { ServerResource } from '$lib/client/server/resource.svelte';
  import { findGame } from '$lib/games/catalog';
  import { scoredText } from '$lib/kit/about';
  import { runCardPath } from '$lib/protocol/card';
  import GameLoader from '$lib/ui/game/GameLoader.svelte';
  import Head from '$lib/ui/layout/Head.svelte';
  import SharedRun from '$lib/ui/replay/SharedRun.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  // The page came with the run's summary. This adds its replay, and follows a change of name.
  const whole = new ServerResource(() => route('GET /runs/{id}', { params: { id: data.run.id } }));
  const run = $derived(whole.current ?? data.run);
  const entry = $derived(findGame(run.game)!);
  const { about } = $derived(entry);
  const title = $derived(`${run.displayName} ${scoredText(about, run.score)} in ${about.title}`);
  const invitation = $derived(
    run.opensAt && run.day
      ? 'It is the daily challenge: the same setup for everybody, and one attempt. Play it.'
      : 'Watch the run play back, move for move, then try to beat it.',
  );
</script>

<Head
  {title}
  description="{invitation} {about.tagline}"
  picture={page.url.origin + runCardPath(run)}
/>

<svelte:head>
  <meta property="og:url" content="{page.url.origin}/r/{run.id}" />
</svelte:head>

{#key run.id}
  <GameLoader {entry}>
    {#snippet children(game)}<SharedRun {about} {game} {run} {whole} />{/snippet}
  </GameLoader>
{/key}
