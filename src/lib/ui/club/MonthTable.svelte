<script lang="ts">
  import { follow } from '../../client/club/follow.svelte';
  import { remember } from '../../client/club/memory.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { plural } from '../../languages/plural';
  import { placesFor } from '../../protocol/club-places';
  import type { ClubTable } from '../../protocol/club-schemas';
  import Loading from './Loading.svelte';
  import OwnLine from './OwnLine.svelte';
  import Ranking from './Ranking.svelte';
  import { monthText } from './texts';

  const REREAD_MS = 10_000;

  /** With no month, this one. */
  const { room, month }: { room: ClubRoom; month?: string } = $props();
  const table = new ServerResource(
    () => route('GET /clubs/{code}/table', { ...room.asker, query: { month } }),
    { onReply: noteWhoIsAhead },
  );
  follow(table, () => room.scoresVersion, REREAD_MS);

  /** Those who have joined since it was read have no points yet, which spares reading it again. */
  const entries = $derived.by(() => {
    const { members } = room;
    const read = table.current?.entries ?? [];
    const listed = read.flatMap((entry) => {
      const member = members.find(({ id }) => id === entry.id);
      return member ? { ...entry, name: member.name } : [];
    });
    const joined = members.filter(({ id }) => !read.some((entry) => entry.id === id));
    return [
      ...listed,
      ...joined.map(({ id, name }) => ({ id, name, rank: members.length, points: 0 })),
    ];
  });

  function noteWhoIsAhead({ month: read, entries: all }: ClubTable): void {
    const own = all.find(({ id }) => id === room.you?.id);
    if (month || !own) return;
    const ahead = all.filter(({ rank }) => rank < own.rank).map(({ id }) => id);
    remember(own.id, { seen: { month: read, ahead } });
  }
</script>

<section class="card stack">
  <h2>{table.current ? monthText(table.current.month) : 'This month'}</h2>
  {#if table.current}
    {#if !placesFor(entries, room.viewer).own}
      <!-- Points would tell the place. -->
      {const { played } = $derived(table.current)}
      <OwnLine>
        {played > 0
          ? plural(played, [
              'You have played # round in this month.',
              'You have played # rounds in this month.',
            ])
          : 'You have no result in this month.'}
      </OwnLine>
    {/if}
    <Ranking label="The month's table" {entries} viewer={room.viewer} />
    <p class="dim">
      A round gives one point for taking part, and one for each player with a lower score.
    </p>
    {#if room.club?.dailies}
      <p class="dim">The arcade's <a href="/#dailies">dailies</a> count as rounds too.</p>
    {/if}
  {:else}
    <Loading source={table} />
  {/if}
</section>
