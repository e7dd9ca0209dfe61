<script lang="ts">
  import ClubGate from '$lib/ui/club/ClubGate.svelte';
  import SeatsPage from '$lib/ui/club/seats/SeatsPage.svelte';
</script>

<ClubGate>
  {#snippet children(room)}<SeatsPage {room} />{/snippet}
</ClubGate>
