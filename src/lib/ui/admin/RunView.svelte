<script lang="ts">
  import { route } from '../../client/server/api';
  import { Playback } from '../../client/replay/playback.svelte';
  import { findGame } from '../../games/catalog';
  import { aboutRun, scoredText } from '../../kit/about';
  import type { AdminRunWithReplay } from '../../protocol/admin-schemas';
  import Head from '../layout/Head.svelte';
  import GameLayout from '../layout/GameLayout.svelte';
  import Page from '../layout/Page.svelte';
  import { paletteStyle } from '../layout/palette';
  import Overlay from '../layout/Overlay.svelte';
  import Viewer from '../replay/Viewer.svelte';
  import ViewerTools from '../replay/ViewerTools.svelte';
  import RunActions from './RunActions.svelte';
  import { admin } from './session.svelte';
  import { unreadText } from './format';

  const { id }: { id: string } = $props();
  const opened = admin.resource(() => route('GET /admin/runs/{id}', { params: { id } }));

  let playback: Playback | undefined = $state.raw();
  let problem = $state('');

  async function watch({ game, replay }: AdminRunWithReplay): Promise<void> {
    try {
      playback = await Playback.open((await findGame(game)!.load()).game, replay);
    } catch (error) {
      problem = `The replay cannot be played. ${(error as Error).message}`;
    }
  }

  // The run is read again after each action on it, which must not restart the replay.
  $effect(() => {
    if (opened.current && !playback) void watch(opened.current);
  });
</script>

{#snippet back()}<a class="button" href="/admin">Back to moderation</a>{/snippet}

{#if opened.current}
  {const run = $derived(opened.current)}
  {const about = $derived(aboutRun(findGame(run.game)!.about, run.hasWords))}
  <Head title="Moderation" />
  <div style={paletteStyle(about)}>
    <GameLayout title={about.title}>
      {#snippet tools()}
        {#if playback}<ViewerTools {playback} />{/if}
      {/snippet}
      {#if playback}
        <Viewer {about} {playback}>
          {#snippet headline()}<bdi translate="no">{run.displayName}</bdi>
            {scoredText(about, run.score)}{/snippet}
          {@render back()}
        </Viewer>
      {:else}
        <Overlay>
          <p>{problem || 'Checking the run…'}</p>
          {@render back()}
        </Overlay>
      {/if}
      {#snippet aside()}<RunActions {run} />{/snippet}
    </GameLayout>
  </div>
{:else}
  <Page title="Moderation">
    <p class="dim">{unreadText(opened)}</p>
    <p>{@render back()}</p>
  </Page>
{/if}
