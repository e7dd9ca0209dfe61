<script lang="ts">
  import { navigating } from '$app/state';
  import type { SavedResult } from '$lib/client/server/outbox.svelte';
  import { staticCardPath } from '$lib/protocol/card';
  import Head from '$lib/ui/layout/Head.svelte';
  import SoloStage from '$lib/ui/play/SoloStage.svelte';
  import type { PageProps, Snapshot } from './$types';

  const { data }: PageProps = $props();
  let stage: SoloStage | undefined = $state();
  let earlierResult: SavedResult | undefined = $state.raw();

  /** Keeps a game-over screen through a reload, and for Back. */
  export const snapshot: Snapshot<SavedResult | undefined> = {
    capture: () => stage?.result(),
    restore(result) {
      // Opening the same address anew restores a snapshot too, but should give the title screen.
      const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
      if (navigating.type === 'popstate' || visit?.type !== 'navigate') earlierResult = result;
    },
  };
</script>

<Head
  title={data.about.title}
  description={data.about.tagline}
  picture={staticCardPath(data.about.id)}
/>

{#key data.about}
  <SoloStage entry={data} {earlierResult} bind:this={stage} />
{/key}
