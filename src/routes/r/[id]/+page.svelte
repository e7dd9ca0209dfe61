<script lang="ts">
  import { page } from '$app/state';
  import { roster } from '$lib/client/player/players.svelte';
  import { route } from '$lib/client/server/api';
  import { ServerResource } from '$lib/client/server/resource.svelte';
  import { findGame } from '$lib/games/catalog';
  import { aboutRun } from '$lib/kit/about';
  import { linkIn } from '$lib/languages/link';
  import { runCardPath } from '$lib/protocol/card';
  import GameLoader from '$lib/ui/game/GameLoader.svelte';
  import Head from '$lib/ui/layout/Head.svelte';
  import { runPreview } from '$lib/ui/replay/run-preview';
  import SharedRun from '$lib/ui/replay/SharedRun.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
  // The page came with the run's summary. This adds its replay, and follows a change of name.
  const runWithReplay = new ServerResource(() =>
    route('GET /runs/{id}', {
      key: data.run.private && roster.currentKey,
      params: { id: data.run.id },
    }),
  );
  const run = $derived(runWithReplay.current ?? data.run);
  const entry = $derived(findGame(run.game)!);
  const about = $derived(aboutRun(entry.about, run.private));
  const { title, description } = $derived(runPreview(about, run, data.speaker));
  const link = (path: string): string => linkIn(page.url.origin + path, data.speaker.language);
</script>

<Head {title} {description} picture={link(runCardPath(run))} />

<svelte:head>
  <meta property="og:url" content={link(`/r/${run.id}`)} />
</svelte:head>

{#key run.id}
  <GameLoader {about} load={entry.load}>
    {#snippet children({ game })}<SharedRun {about} {game} {run} {runWithReplay} />{/snippet}
  </GameLoader>
{/key}
