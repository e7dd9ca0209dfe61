<script lang="ts">
  import Seal from './Seal.svelte';
</script>

<span aria-hidden="true"><Seal /></span>Unbroken: played at full speed from start to end, by the
server's clock.
