<script lang="ts">
  import { page } from '$app/state';
  import { route } from '$lib/client/server/api';
  import { ServerResource } from '$lib/client/server/resource.svelte';
  import { findGame } from '$lib/games/catalog';
  import { scoredText } from '$lib/kit/about';
  import { CARD, runCardPath } from '$lib/protocol/card';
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
    run.opensAt
      ? 'It is the daily challenge: the same setup for everybody, and one attempt. Play it.'
      : 'Watch the run play back, move for move, then try to beat it.',
  );
</script>

<Head {title} description="{invitation} {about.tagline}" />

<svelte:head>
  <meta property="og:url" content="{page.url.origin}/r/{run.id}" />
  <meta property="og:image" content={page.url.origin + runCardPath(run)} />
  <meta property="og:image:width" content={String(CARD.width)} />
  <meta property="og:image:height" content={String(CARD.height)} />
  <meta property="og:image:alt" content={title} />
  <meta name="twitter:card" content="summary_large_image" />
</svelte:head>

{#key run.id}
  <GameLoader {entry}>
    {#snippet children(game)}<SharedRun {about} {game} {run} {whole} />{/snippet}
  </GameLoader>
{/key}
