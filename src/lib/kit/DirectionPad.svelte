<!-- @component A compact cross of four arrow keys, shown on touch screens. -->
<script lang="ts">
  import type { Hands } from './controls';
  import PadButton from './PadButton.svelte';

  interface Props {
    hands: Hands;
    /** On a short screen the keys stand in one row, to leave room for a panel. */
    yielding?: boolean;
  }
  const { hands, yielding }: Props = $props();

  const KEYS = [
    { intent: 'up', label: 'Up', degrees: 0 },
    { intent: 'left', label: 'Left', degrees: 270 },
    { intent: 'right', label: 'Right', degrees: 90 },
    { intent: 'down', label: 'Down', degrees: 180 },
  ] as const;
</script>

<div role="group" aria-label="Directions" class={{ yielding }}>
  {#each KEYS as { intent, label, degrees } (intent)}
    <PadButton
      aria-label={label}
      style="grid-area: {intent}"
      onpress={() => hands.press(intent)}
      onrelease={() => hands.release(intent)}
    >
      <svg viewBox="0 0 10 10" aria-hidden="true" style:rotate="{degrees}deg">
        <path d="M5 2 9 8H1z" />
      </svg>
    </PadButton>
  {/each}
</div>

<style>
  div {
    --key-radius: 14px;
    --key-height: clamp(44px, 7.5dvh, 68px);

    display: none;
    grid-template-areas: '. up .' 'left up right' 'left down right' '. down .';
    grid-template-rows: repeat(4, calc(var(--key-height) / 2 - 2px));
    grid-template-columns: repeat(3, minmax(0, min(5.25rem, 19vmin)));
    justify-content: center;
    gap: 4px;
  }

  @media (any-pointer: coarse) {
    div {
      display: grid;
    }
  }

  @media (max-height: 38rem) {
    .yielding {
      grid-template: 'left up down right' var(--key-height) / 1fr 1fr 1fr 1fr;
    }
  }

  svg {
    width: 1.5rem;
    fill: currentColor;
  }
</style>
