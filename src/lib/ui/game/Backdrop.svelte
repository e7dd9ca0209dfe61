<script lang="ts">
  import { isCalm } from '../../client/device/settings.svelte';
  import type { Game } from '../../kit/game';
  import Canvas from './Canvas.svelte';

  const { game }: { game: Game } = $props();
  let seconds = 0;
</script>

<Canvas
  still={isCalm()}
  paint={(ctx, elapsedMs, size) => game.drawBackdrop(ctx, size, (seconds += elapsedMs / 1000))}
/>
