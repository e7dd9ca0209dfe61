<!-- @component Tells a host which pupils have not begun their homework. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';

  const { room, id }: { room: ClubRoom; id: string } = $props();
  const pupils = $derived(room.members.filter(({ host }) => !host));
  const names = $derived.by(() => {
    const results = room.results[id];
    if (!results) return undefined;
    const begun = [...results.entries, ...results.others].filter((each) => each.begun > 0);
    return pupils
      .filter((pupil) => !begun.some((each) => each.id === pupil.id))
      .map(({ name }) => name);
  });

  onMount(() => void room.refreshResults(id));
</script>

{#if names && pupils.length > 0}
  {#if names.length === 0}
    <small>Everybody has begun.</small>
  {:else if names.length === pupils.length}
    <small>Nobody has begun yet.</small>
  {:else}
    <small>Not begun: <bdi translate="no">{names.join(', ')}</bdi></small>
  {/if}
{/if}
