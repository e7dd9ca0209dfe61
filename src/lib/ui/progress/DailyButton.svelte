<!-- @component A page's main button: today's daily until it is used up, and then ranked play. -->
<script lang="ts">
  import type { ServerResource } from '../../client/server/resource.svelte';
  import type { Hall } from '../../protocol/board-schemas';
  import { dailyIn } from './own-daily';

  const { game, hall }: { game: string; hall: ServerResource<Hall> } = $props();
  const waiting = $derived(!hall.current && !hall.unreachable && !hall.error);
</script>

{#if dailyIn(hall.current, game)?.used}
  <a class="button primary" href="/play/{game}">Play ranked</a>
{:else}
  <a class={['button', 'primary', { waiting }]} href="/play/{game}?daily">Play the daily</a>
{/if}

<style>
  .waiting {
    visibility: hidden;
  }
</style>
