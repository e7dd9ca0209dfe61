<!-- @component The dailies that gave points in a month, each with its members' scores. -->
<script lang="ts">
  import { followDailies } from '../../client/club/follow.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { plural } from '../../languages/plural';
  import type { ClubDaily } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import Ranking from './Ranking.svelte';
  import { dayText, titleOf } from './texts';

  const FIRST_SHOWN = 5;
  const REREAD_MS = 10_000;

  /** With no month, this one. */
  const { room, month }: { room: ClubRoom; month?: string } = $props();
  const list = new ServerResource(() =>
    room.club?.dailies
      ? route('GET /clubs/{code}/dailies', { ...room.asker, query: { month } })
      : null,
  );
  followDailies(() => room, list, REREAD_MS);
  const dailies = $derived(list.current?.dailies ?? []);
  let showsAll = $state(false);
  let shown: ClubDaily | undefined = $state.raw();
</script>

{#if dailies.length > 0}
  <section class="card stack">
    <h2>Dailies</h2>
    <ul class="lines" aria-label="Dailies">
      {#each dailies.slice(0, showsAll ? undefined : FIRST_SHOWN) as daily (daily.day + daily.game)}
        <li>
          <span>
            <b>{titleOf(daily)}</b>
            <small>
              {[dayText(daily.day), plural(daily.entries.length, ['# player', '# players'])].join(
                ' · ',
              )}
            </small>
          </span>
          <button class="button" onclick={() => (shown = daily)}>Results</button>
        </li>
      {/each}
    </ul>
    {#if !showsAll && dailies.length > FIRST_SHOWN}
      <button class="button" onclick={() => (showsAll = true)}>Show all</button>
    {/if}
  </section>
{/if}

{#if shown}
  <Dialog title="{titleOf(shown)}: daily" onclose={() => (shown = undefined)}>
    <p class="dim centred">{dayText(shown.day)}</p>
    <Ranking label="Results" entries={shown.entries} round={shown} you={room.you?.id} />
    <button class="button" onclick={() => (shown = undefined)}>Close</button>
  </Dialog>
{/if}
