<script lang="ts">
  import type { PanelProps } from '../../kit/game';
  import PadButton from '../../kit/PadButton.svelte';
  import type { Solver } from './live.svelte';
  import type { State } from './rules/state';

  const { view, live, hands }: PanelProps<State, Solver> = $props();

  const BUTTONS = [
    { mode: 'show', intent: 'extra', label: 'Show path' },
    { mode: 'walk', intent: 'menu', label: 'Auto-walk' },
  ] as const;

  const status = $derived.by(() => {
    if (!live.mode) return 'Both search from where you stand.';
    if (!live.found) return 'Searching…';
    return `Found: ${live.search!.stack.length - 1} steps.`;
  });
</script>

{#if view.free}
  <div role="group" aria-label="Control panel">
    {#each BUTTONS as { mode, intent, label } (mode)}
      <PadButton
        aria-pressed={live.mode === mode}
        onpress={() => hands.press(intent)}
        onrelease={() => hands.release(intent)}
      >
        {label}
      </PadButton>
    {/each}
    <p class="dim" role="status">{status}</p>
  </div>
{/if}

<style>
  div {
    --key-radius: 12px;

    display: grid;
    grid-template: 44px auto / 1fr 1fr;
    gap: 0.25rem 0.5rem;
    width: 15rem;
    max-width: 100%;
    margin: auto;
    padding: 5px 5px 0;
    font-weight: 600;
  }

  div :global(button) {
    cursor: pointer;
  }

  div :global([aria-pressed='true']) {
    background: var(--accent);
    color: var(--shade);
  }

  p {
    grid-column: 1 / -1;
    font-size: 0.85rem;
    font-weight: 400;
    text-align: center;
  }
</style>
