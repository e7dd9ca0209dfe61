<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';

  const { room }: { room: ClubRoom } = $props();
  const { members, you, here } = $derived(room);
  const present = $derived(members.filter(({ id }) => id === you?.id || here.includes(id)));
</script>

<h2>Here now: {present.length} of {members.length}</h2>
<ul class="row" aria-label="Here now">
  {#each present as { id, name } (id)}<li><bdi translate="no">{name}</bdi></li>{/each}
</ul>

<style>
  ul {
    gap: 0.4em;
  }

  li {
    padding: 0.2em 0.7em;
    border: 1px solid var(--accent);
    border-radius: 1em;
    background: var(--shade);
    animation: arrive 250ms ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
