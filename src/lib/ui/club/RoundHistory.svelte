<script lang="ts">
  import { followRounds } from '../../client/club/follow.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import Dailies from './Dailies.svelte';
  import Loading from './Loading.svelte';
  import RoundDialog from './RoundDialog.svelte';
  import { headingOf, momentText, termsText } from './texts';

  const FIRST_SHOWN = 10;

  /** With no month, this one. */
  const { room, month }: { room: ClubRoom; month?: string } = $props();
  const list = new ServerResource(() =>
    route('GET /clubs/{code}/rounds', { ...room.asker, query: { month } }),
  );
  followRounds(() => room, list);
  let showsAll = $state(false);
  let shown: string | undefined = $state();
</script>

<section class="card stack">
  <h2>Rounds</h2>
  {#if !list.current}
    <Loading source={list} />
  {:else if list.current.rounds.length === 0}
    <p class="dim">No round was set in this month.</p>
  {:else}
    <ul class="lines">
      {#each list.current.rounds.slice(0, showsAll ? undefined : FIRST_SHOWN) as round (round.id)}
        <li>
          <span>
            <b>{headingOf(round)}</b>
            <small>
              {[momentText(round.opensAt), termsText(round)].filter(Boolean).join(' · ')}
            </small>
          </span>
          <button class="button" onclick={() => (shown = round.id)}>Results</button>
        </li>
      {/each}
    </ul>
    {#if !showsAll && list.current.rounds.length > FIRST_SHOWN}
      <button class="button" onclick={() => (showsAll = true)}>Show all</button>
    {/if}
  {/if}
</section>
<Dailies {room} {month} />

{#if shown}<RoundDialog {room} id={shown} onclose={() => (shown = undefined)} />{/if}
