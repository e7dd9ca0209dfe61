<!-- @component A run in a viewer, with its review. It covers the page. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { Playback } from '../../client/replay/playback.svelte';
  import type { RunRequest } from '../../client/run/request';
  import type { Replay } from '../../engine/rules';
  import type { About } from '../../kit/about';
  import type { Game } from '../../kit/game';
  import Viewer from '../replay/Viewer.svelte';
  import ViewerTools from '../replay/ViewerTools.svelte';
  import Icon from '../widgets/Icon.svelte';
  import { showModal } from '../widgets/modal';
  import Review from './Review.svelte';

  interface Props {
    about: About;
    runId: string;
    /** The replay is missing while it is hidden. */
    load(): Promise<{ game: Game; replay?: Replay | null }>;
    heading: Snippet<[Playback]>;
    onplay?(request: RunRequest): void;
    onclose(): void;
  }
  const { about, runId, load, heading, onplay, onclose }: Props = $props();
  let playback: Playback | undefined = $state.raw();
  let problem = $state('');
  let dialog: HTMLDialogElement;

  async function open(): Promise<void> {
    const { game, replay } = await load();
    if (replay) playback = await Playback.open(game, replay);
    else problem = 'This replay is hidden until its contest closes.';
  }

  onMount(() => {
    open().catch(() => (problem = 'The replay did not load.'));
    return showModal(dialog);
  });
</script>

<dialog aria-label="Review" {onclose} bind:this={dialog}>
  <div class="screen">
    <div class="bar">
      <button class="button" onclick={() => dialog.close()}><Icon name="back" />Close</button>
      {#if playback}<ViewerTools {playback} />{/if}
    </div>
    {#if playback}
      {const shown = $derived(playback)}
      <Viewer {about} {playback} {onplay}>
        {#snippet headline()}{@render heading(shown)}{/snippet}
      </Viewer>
    {:else}
      <p role="status">{problem || 'Checking the run…'}</p>
    {/if}
  </div>
  {#if playback}
    <div class="side">
      <Review {playback} {runId} onseek={() => dialog.scrollTo(0, 0)} />
    </div>
  {/if}
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: none;
    height: 100dvh;
    max-height: none;
    margin: 0;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    overscroll-behavior: contain;
    border: 0;
    background: #100e24;
    color: inherit;
    text-align: left;
    text-wrap: wrap;
  }

  /* Less than the full height, so that the start of the review shows below it. */
  .screen {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: max(76dvh, min(100dvh, 30rem));
    background: radial-gradient(var(--shade), var(--night) 85%);
  }

  .bar {
    display: flex;
    gap: 0.4rem;
    padding: 0.25rem;
  }

  .bar > :first-child {
    margin-right: auto;
  }

  p {
    margin: auto;
    padding: 1rem;
  }

  .side {
    max-width: 32rem;
    margin: 0 auto;
    padding: 1rem 1rem 2rem;
  }

  @media (min-width: 60rem) {
    dialog[open] {
      display: grid;
      grid-template: 100% / minmax(0, 1fr) 24rem;
    }

    .screen {
      height: auto;
    }

    .side {
      width: 100%;
      overflow-y: auto;
      border-left: 1px solid var(--line);
    }
  }
</style>
