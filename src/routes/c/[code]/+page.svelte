<script lang="ts">
  import ClubGate from '$lib/ui/club/ClubGate.svelte';
  import ClubPage from '$lib/ui/club/ClubPage.svelte';
</script>

<ClubGate>
  {#snippet children(room)}<ClubPage {room} />{/snippet}
</ClubGate>
