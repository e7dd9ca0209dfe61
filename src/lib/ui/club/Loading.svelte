<!-- @component Stands in for a reply that has not come. -->
<script lang="ts">
  import type { ServerResource } from '../../client/server/resource.svelte';
  import { clubErrorText } from './action.svelte';

  const { source }: { source: Pick<ServerResource<unknown>, 'error' | 'unreachable'> } = $props();
</script>

<p class="dim" role="status">
  {#if source.error}
    {clubErrorText(source.error.detail.code)}
  {:else if source.unreachable}
    No connection. Trying again…
  {:else}
    Loading…
  {/if}
</p>
