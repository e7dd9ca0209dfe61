<!-- @component One on-screen key. It fires as a finger lands, however many others are down. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    onpress(): void;
    onrelease?(): void;
    /** A used-up key does nothing, but keeps the focus, which a disabled button would drop. */
    spent?: boolean;
    children: Snippet;
  }

  const { onpress, onrelease, spent = false, children, ...attributes }: Props = $props();

  /** The ids of the pointers that hold it. */
  let fingers: number[] = $state.raw([]);

  function press(event: PointerEvent): void {
    if (event.button !== 0 || spent) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    fingers = [...fingers, event.pointerId];
    if (fingers.length === 1) onpress();
  }

  /** Pointer capture is lost both when a finger lifts and when its touch is cancelled. */
  function release({ pointerId }: PointerEvent): void {
    if (!fingers.includes(pointerId)) return;
    fingers = fingers.filter((finger) => finger !== pointerId);
    if (fingers.length === 0) onrelease?.();
  }

  /** A keyboard, a switch and voice control click with no pointer. */
  function tap(event: MouseEvent): void {
    if (event.detail > 0 || spent) return;
    onpress();
    onrelease?.();
  }

  /** A touch that ends during a scroll cannot be cancelled, and trying logs an error. */
  function cancel(event: Event): void {
    if (event.cancelable) event.preventDefault();
  }

  onDestroy(() => fingers.length > 0 && onrelease?.());
</script>

<button
  {...attributes}
  type="button"
  aria-disabled={spent || undefined}
  class={[attributes.class, { held: fingers.length > 0 }]}
  onpointerdown={press}
  onlostpointercapture={release}
  onclick={tap}
  onmousedown={cancel}
  ontouchend={cancel}
  oncontextmenu={cancel}
>
  {@render children()}
</button>

<style>
  button {
    display: grid;
    place-items: center;
    min-width: 0;
    padding: 0;
    border: 2px solid var(--accent);
    border-radius: var(--key-radius, 18px);
    background: linear-gradient(#ffffff24, transparent) var(--shade);
    box-shadow: inset 0 -5px #0006;
    color: var(--ink);
    font: inherit;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
    -webkit-tap-highlight-color: transparent;
  }

  .held {
    background: var(--accent);
    box-shadow: 0 0 18px var(--accent);
    color: var(--shade);
  }
</style>
