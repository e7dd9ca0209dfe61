<script lang="ts">
  import Seal from './Seal.svelte';
</script>

<span aria-hidden="true"><Seal /></span>Sealed: played at full speed, by the server's clock.
