<script lang="ts">
  import Missing from '$lib/ui/layout/Missing.svelte';
</script>

<Missing text="No page has this address." />
