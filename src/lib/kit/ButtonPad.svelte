<!-- @component A row of on-screen buttons, each of which acts as a key. -->
<script lang="ts">
  import type { Hands, Intent } from './controls';
  import PadButton from './PadButton.svelte';

  interface Props {
    hands: Hands;
    buttons: readonly { intent: Intent; label: string }[];
  }

  const { hands, buttons }: Props = $props();

  const ICONS: Partial<Record<Intent, string>> = {
    left: 'M17 4v16L5 12z',
    right: 'M7 4v16l12-8z',
    up: 'M4 17h16L12 5z',
    down: 'M4 7h16l-8 12z',
    confirm: 'M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z',
  };
</script>

<div class="pad" role="group" aria-label="Game controls">
  {#each buttons as { intent, label } (intent)}
    <PadButton
      tabindex={-1}
      aria-label={label}
      onpress={() => hands.press(intent)}
      onrelease={() => hands.release(intent)}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[intent]} /></svg>
    </PadButton>
  {/each}
</div>

<style>
  .pad {
    display: grid;
    grid: 72px / auto-flow minmax(56px, 1fr);
    gap: 12px;
    width: 420px;
    max-width: 100%;
    margin-inline: auto;
    touch-action: none;
  }

  svg {
    width: 32px;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linejoin: round;
    pointer-events: none;
  }
</style>
