<script lang="ts">
  import type { Playback } from '../../client/replay/playback.svelte';
  import { QUIT } from '../../engine/log';

  const SHOWN = 8;
  const LIT_SECONDS = 0.3;

  const { playback }: { playback: Playback } = $props();
  const litFrom = $derived(playback.tick - LIT_SECONDS * playback.ticksPerSecond);
</script>

<ol aria-label="Latest inputs">
  {#each playback.latestInputs(SHOWN) as { place, input: [tick, action] } (place)}
    <li class={{ lit: tick >= litFrom }}>
      <kbd translate="no">{action === QUIT ? 'End' : playback.game.controls.labelOf(action)}</kbd>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    justify-content: unsafe flex-end;
    gap: 0.25rem;
    width: fit-content;
    max-width: 100%;
    height: 1.7rem;
    margin: auto;
    overflow: clip;
    white-space: nowrap;
  }

  .lit kbd {
    background: var(--accent);
    color: var(--night);
  }
</style>
