<!-- @component Stands by an invitation, and says so if its link works on this computer alone. -->
<script lang="ts">
  import { isLoopback } from '../../protocol/loopback';

  const { url }: { url: string } = $props();
</script>

{#if isLoopback(url)}
  <p class="problem">
    Other devices cannot reach this address. Connect this computer to their network, and start the
    arcade again with <code translate="no">--lan</code>.
  </p>
{/if}

<style>
  code {
    white-space: nowrap;
  }
</style>
