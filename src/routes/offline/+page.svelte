<!-- The service worker shows this in place of a page that it has not cached, such as a run's link or a club. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { StudyChoice } from '$lib/client/club/study-controller.svelte';
  import { StudyLists } from '$lib/client/club/study-lists.svelte';
  import { roster } from '$lib/client/player/players.svelte';
  import '$lib/ui/club/club.css';
  import StudyCard from '$lib/ui/club/study/StudyCard.svelte';
  import StudyStage from '$lib/ui/club/study/StudyStage.svelte';
  import Unreachable from '$lib/ui/layout/Unreachable.svelte';

  let saved: StudyLists[] = $state.raw([]);
  let studying: StudyChoice | undefined = $state.raw();
  onMount(() => (saved = StudyLists.savedFor(roster.currentKey)));
</script>

<div class="club">
  {#if studying}
    <StudyStage choice={studying} onleave={() => (studying = undefined)} />
  {:else}
    <Unreachable>
      {#each saved as lists (lists.member)}
        <StudyCard {lists} onstudy={(choice) => (studying = choice)} />
      {/each}
    </Unreachable>
  {/if}
</div>
