<script lang="ts">
  import ClubGate from '$lib/ui/club/ClubGate.svelte';
  import Projector from '$lib/ui/club/Projector.svelte';
</script>

<ClubGate>
  {#snippet children(room)}<Projector {room} />{/snippet}
</ClubGate>
