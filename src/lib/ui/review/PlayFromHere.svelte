<!-- @component Takes the controls at the moment that a viewer shows. A secret game has no such button. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { Playback } from '../../client/replay/playback.svelte';
  import { requestFrom } from '../../client/replay/review';
  import { handover, type RunRequest } from '../../client/run/request';

  interface Props {
    playback: Playback;
    /** Starts the run on this page. Without it, the game's page is opened. */
    play?(request: RunRequest): void;
  }
  const { playback, play = openGame }: Props = $props();

  function openGame(request: RunRequest): void {
    handover.request = request;
    void goto(`/play/${playback.replay.game}`);
  }

  async function onclick(): Promise<void> {
    play(await requestFrom(playback.game, playback.replay, playback.tick));
  }
</script>

{#if playback.game.rules.clock !== 'referee'}
  <button class="button" {onclick}>Play from here</button>
{/if}

<style>
  .button {
    flex: none;
    padding: 0 0.6rem;
    font-size: 0.85rem;
  }
</style>
