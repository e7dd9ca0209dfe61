<!-- The service worker shows this in place of a page that it has not cached, such as a run's link. -->
<script lang="ts">
  import Unreachable from '$lib/ui/layout/Unreachable.svelte';
</script>

<Unreachable />
