<script lang="ts">
  import type { Size } from '../../kit/game';

  interface Props {
    /** The units to draw in; the canvas keeps this shape. Without it, it fills its place. */
    field?: Size;
    label?: string;
    /** Paint only when the size changes, rather than on every frame. */
    still?: boolean;
    paint(ctx: CanvasRenderingContext2D, elapsedMs: number, size: Size): void;
  }
  const { field, label, still = false, paint }: Props = $props();

  let room: DOMRectReadOnly | undefined = $state.raw();
  const roomWidth = $derived(room?.width ?? 0);
  const roomHeight = $derived(room?.height ?? 0);
  const size = $derived(field ?? { width: roomWidth, height: roomHeight });
  const scale = $derived(Math.min(roomWidth / size.width, roomHeight / size.height) || 0);

  function animate(canvas: HTMLCanvasElement): (() => void) | undefined {
    if (scale * Math.min(size.width, size.height) < 1) return;
    const ctx = canvas.getContext('2d')!;
    // Read once: a change of any of them starts the animation anew.
    const [once, units, zoom] = [still, size, scale];
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now): void {
      if (!once) request = requestAnimationFrame(frame);
      // The ratio changes with zoom and from one monitor to the next.
      const width = Math.round(units.width * zoom * devicePixelRatio);
      const height = Math.round(units.height * zoom * devicePixelRatio);
      if (canvas.width !== width || canvas.height !== height)
        Object.assign(canvas, { width, height });
      ctx.save();
      ctx.scale(width / units.width, height / units.height);
      paint(ctx, now - (last ?? now), units);
      ctx.restore();
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }
</script>

<div role={label && 'img'} aria-label={label} bind:contentRect={room}>
  <canvas
    class={{ framed: field }}
    style:width="{size.width * scale}px"
    style:height="{size.height * scale}px"
    {@attach animate}
  ></canvas>
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    margin: auto;
  }

  .framed {
    border-radius: 10px;
    box-shadow:
      0 0 0 2px var(--line),
      0 0 48px color-mix(in srgb, var(--accent), transparent 80%);
  }
</style>
