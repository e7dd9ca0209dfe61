<!-- @component The club's lists and the ways to add one, or the page of the list in the address. -->
<script lang="ts">
  import { page } from '$app/state';
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { linkedTitle } from './address';
  import ClubLists from './ClubLists.svelte';
  import CopyList from './CopyList.svelte';
  import ListPage from './ListPage.svelte';
  import NewList from './NewList.svelte';

  const { room, onround }: { room: ClubRoom; onround(): void } = $props();
  const title = $derived(linkedTitle(page.url));
</script>

{#if title}
  {#key title}<ListPage {room} {title} {onround} />{/key}
{:else}
  <ClubLists {room} />
  <NewList {room} />
  <CopyList {room} />
{/if}
