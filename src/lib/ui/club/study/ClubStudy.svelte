<!-- @component Keeps this device's copy of a club's study lists up to date, and offers them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import type { StudyChoice } from '../../../client/club/study-controller.svelte';
  import { StudyLists } from '../../../client/club/study-lists.svelte';
  import StudyCard from './StudyCard.svelte';

  /** Key this component by the member. */
  const { room, onstudy }: { room: ClubRoom; onstudy(choice: StudyChoice): void } = $props();
  const lists = untrack(() => new StudyLists(room.you!.id, room.key));
  const open = $derived(room.club?.lists.filter(({ study }) => study) ?? []);
  const played = $derived(room.club?.rounds.map(({ id }) => room.played(id)));
  /** As text, so that news of anything else downloads nothing. */
  const wanted = $derived(JSON.stringify([open, played, room.unreachable]));

  $effect(() => {
    void wanted;
    untrack(() => {
      lists.keepOnly(open.map(({ title }) => title));
      for (const { title } of open) {
        // With no network, the copy on this device stands.
        lists.download(room.code, title).catch(console.warn);
      }
    });
  });
</script>

{#if lists.lists.length > 0}<StudyCard {lists} {onstudy} />{/if}
