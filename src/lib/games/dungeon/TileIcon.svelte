<!-- @component The picture of a tile, for use beside words. -->
<script lang="ts">
  import { drawAt } from '../../kit/shapes';
  import { TILE } from './draw/picture';
  import { drawTile } from './draw/tiles';

  const { tile }: { tile: string } = $props();

  const DENSITY = 3;
  const SIDE = TILE * DENSITY;

  function paint(canvas: HTMLCanvasElement): void {
    const ctx = canvas.getContext('2d')!;
    ctx.clearRect(0, 0, SIDE, SIDE);
    drawAt(ctx, { x: SIDE / 2, y: SIDE, scale: DENSITY }, () => drawTile(ctx, tile, 0));
  }
</script>

<canvas width={SIDE} height={SIDE} aria-hidden="true" {@attach paint}></canvas>

<style>
  canvas {
    flex: none;
    width: var(--emblem, 2.5rem);
  }
</style>
