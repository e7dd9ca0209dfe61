<script lang="ts">
  import DirectionPad from '../../kit/DirectionPad.svelte';
  import type { PanelProps } from '../../kit/game';
  import PadButton from '../../kit/PadButton.svelte';
  import { plural } from '../../languages/plural';
  import type { Solver } from './solver.svelte';
  import type { State } from './rules/state';

  const { view, live: solver, hands }: PanelProps<State, Solver> = $props();

  const BUTTONS = [
    { mode: 'show', intent: 'extra', label: 'Show path' },
    { mode: 'walk', intent: 'menu', label: 'Auto-walk' },
  ] as const;

  const status = $derived.by(() => {
    if (!solver.mode) return 'Both search from where you stand.';
    if (!solver.found) return 'Searching…';
    return plural(solver.search!.stack.length - 1, ['Found: # step.', 'Found: # steps.']);
  });
</script>

<div class="desk">
  {#if view.free}
    <div class="tools" role="group" aria-label="Control panel">
      {#each BUTTONS as { mode, intent, label } (mode)}
        <PadButton
          aria-pressed={solver.mode === mode}
          onpress={() => hands.press(intent)}
          onrelease={() => hands.release(intent)}
        >
          {label}
        </PadButton>
      {/each}
    </div>
    <p class="dim" role="status">{status}</p>
  {/if}
  <DirectionPad {hands} />
</div>

<style>
  .desk {
    --key-radius: 12px;

    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.25rem 0.75rem;
  }

  .tools {
    display: grid;
    grid: auto-flow 44px / 6.5rem;
    gap: 4px;
    font-weight: 600;
  }

  @media (orientation: landscape) {
    .desk {
      flex-direction: column;
    }

    .tools {
      grid-template-columns: 6.5rem 6.5rem;
      padding: 5px 5px 0;
    }
  }

  div :global(button) {
    cursor: pointer;
  }

  div :global([aria-pressed='true']) {
    background: var(--accent);
    color: var(--shade);
  }

  p {
    order: 1;
    width: 100%;
    contain: inline-size;
    font-size: 0.8rem;
    text-align: center;
  }
</style>
