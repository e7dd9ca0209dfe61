<!-- @component Stands in for a screen whose code could not be downloaded. -->
<script lang="ts">
  import Dialog from './Dialog.svelte';

  const { onclose }: { onclose(): void } = $props();
</script>

<Dialog title="No connection" {onclose}>
  <p>This part of the arcade has not loaded. Reload the page once you are online.</p>
  <button class="button" onclick={onclose}>Close</button>
</Dialog>
