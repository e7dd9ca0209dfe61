<script lang="ts">
  import { follow } from '../../client/club/follow.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import Dailies from './Dailies.svelte';
  import Loading from './Loading.svelte';
  import ResultList from './ResultList.svelte';
  import RoundDialog from './RoundDialog.svelte';
  import { detailsText, headingOf, momentText, termsText } from './texts';

  const FIRST_SHOWN = 10;

  /** With no month, this one. */
  const { room, month }: { room: ClubRoom; month?: string } = $props();
  const list = new ServerResource(() =>
    route('GET /clubs/{code}/rounds', { ...room.asker, query: { month } }),
  );
  follow(list, () => room.roundsVersion);
  let shown: string | undefined = $state();
</script>

<section class="card stack">
  <h2>Rounds</h2>
  {#if !list.current}
    <Loading source={list} />
  {:else if list.current.rounds.length === 0}
    <p class="dim">No round was set in this month.</p>
  {:else}
    <ResultList
      items={list.current.rounds}
      firstShown={FIRST_SHOWN}
      describe={(round) => ({
        id: round.id,
        title: headingOf(round),
        details: detailsText(momentText(round.opensAt), termsText(round)),
      })}
      onopen={({ id }) => (shown = id)}
    />
  {/if}
</section>
<Dailies {room} {month} />

{#if shown}<RoundDialog {room} id={shown} onclose={() => (shown = undefined)} />{/if}
