<!-- @component The members' bests in each game, and the earlier months. -->
<script lang="ts">
  import { bestsFor } from '../../client/club/bests';
  import { follow } from '../../client/club/follow.svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { catalog } from '../../games/catalog';
  import { scoreText } from '../../kit/about';
  import Loading from './Loading.svelte';
  import MonthTable from './MonthTable.svelte';
  import RoundHistory from './RoundHistory.svelte';
  import { monthText } from './texts';

  /** Each reading adds up two years of scores. */
  const REREAD_MS = 60_000;

  const { room }: { room: ClubRoom } = $props();
  const records = new ServerResource(() => route('GET /clubs/{code}/records', room.asker));
  follow(records, () => room.scoresVersion, REREAD_MS);
  const bests = $derived(bestsFor(records.current?.bests ?? [], room.viewer));
  const games = $derived(
    catalog
      .map(({ about }) => about)
      .filter(({ id }) => records.current?.bests.some(({ scores }) => id in scores)),
  );
  let opened: string | undefined = $state();
</script>

<!-- Rounds of words set no bests, so a club that has played only those has none. -->
{#if !records.current || games.length > 0}
  <section class="card stack">
    <h2>Bests in the club</h2>
    {#if !records.current}
      <Loading source={records} />
    {:else}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="scrolls" role="region" aria-label="Bests in the club" tabindex="0">
        <table class="sheet">
          <thead>
            <tr>
              <th scope="col" class="who">Name</th>
              {#each games as { id, title } (id)}<th scope="col">{title}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each bests as { id, name, scores } (id)}
              <tr class={{ you: id === room.you?.id }}>
                <th scope="row" class="who"><bdi translate="no">{name}</bdi></th>
                {#each games as about (about.id)}
                  <td>{about.id in scores ? scoreText(about, scores[about.id]!) : '–'}</td>
                {/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {/if}
  </section>
{/if}

{#if records.current?.months.length}
  <section class="card stack">
    <h2>Earlier months</h2>
    <ul class="lines">
      {#each records.current.months as { month, winners } (month)}
        <li>
          <span>
            <small>{monthText(month)}</small>
            Won by <bdi translate="no">{winners.map(({ name }) => name).join(', ')}</bdi>
          </span>
          <button
            class="button"
            aria-expanded={month === opened}
            onclick={() => (opened = month === opened ? undefined : month)}
          >
            Table
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

{#if opened}
  {#key opened}
    <div class="stack" {@attach (area) => area.scrollIntoView()}>
      <MonthTable {room} month={opened} />
      <RoundHistory {room} month={opened} />
    </div>
  {/key}
{/if}
