<!-- @component The dailies that gave points in a month, each with its members' scores. -->
<script lang="ts">
  import { follow } from '../../client/club/follow.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { plural } from '../../languages/plural';
  import { placesFor } from '../../protocol/club-places';
  import type { ClubDaily } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import OwnLine from './OwnLine.svelte';
  import Ranking from './Ranking.svelte';
  import ResultList from './ResultList.svelte';
  import { dayText, detailsText, ownScoreText, titleOf } from './texts';

  const FIRST_SHOWN = 5;
  const REREAD_MS = 10_000;

  /** With no month, this one. */
  const { room, month }: { room: ClubRoom; month?: string } = $props();
  const list = new ServerResource(() =>
    room.club?.dailies
      ? route('GET /clubs/{code}/dailies', { ...room.asker, query: { month } })
      : null,
  );
  follow(list, () => room.dailyAt, REREAD_MS);
  const dailies = $derived(list.current?.dailies ?? []);
  let shown: ClubDaily | undefined = $state.raw();
</script>

{#if dailies.length > 0}
  <section class="card stack">
    <h2>Dailies</h2>
    <ResultList
      label="Dailies"
      items={dailies}
      firstShown={FIRST_SHOWN}
      describe={({ day, game, entries }) => ({
        id: day + game,
        title: titleOf({ game }),
        details: detailsText(dayText(day), plural(entries.length, ['# player', '# players'])),
      })}
      onopen={(daily) => (shown = daily)}
    />
  </section>
{/if}

{#if shown}
  {const own = $derived(shown.entries.find(({ id }) => id === room.you?.id))}
  <Dialog title="{titleOf(shown)}: daily" onclose={() => (shown = undefined)}>
    <p class="dim centred">{dayText(shown.day)}</p>
    {#if own && !placesFor(shown.entries, room.viewer).own}
      <OwnLine>{ownScoreText(shown, own.score)}</OwnLine>
    {/if}
    <Ranking label="Results" entries={shown.entries} round={shown} viewer={room.viewer} />
    <button class="button" onclick={() => (shown = undefined)}>Close</button>
  </Dialog>
{/if}
