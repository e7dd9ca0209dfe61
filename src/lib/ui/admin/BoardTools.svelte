<script lang="ts" module>
  import { catalog, findGame } from '../../games/catalog';
  import type { Period } from '../../protocol/schemas';

  // These outlive the list, so that it is as it was left after a run has been watched.
  let game = $state(catalog[0]!.about.id);
  let chosen: Period = $state('all');
</script>

<script lang="ts">
  import { route } from '../../client/server/api';
  import { hasDaily } from '../../kit/about';
  import { admin } from './session.svelte';
  import Rows from './Rows.svelte';
  import { PERIODS, scoreIn, titleOf, when } from './format';

  const periods = $derived(
    (Object.keys(PERIODS) as Period[]).filter(
      (each) => each !== 'daily' || hasDaily(findGame(game)!.about),
    ),
  );
  const period = $derived(periods.includes(chosen) ? chosen : 'all');
  const params = $derived({ game, period });
  const board = admin.resource(() => route('GET /admin/boards/{game}/{period}', { params }));

  const clear = (): Promise<void> =>
    admin.act(
      route('POST /admin/boards/{game}/{period}/clear', { params }),
      'The board is cleared.',
      {
        question: 'Clear this board?',
        detail: `${titleOf(game)}, ${PERIODS[period].toLowerCase()}: every score so far leaves it. Other boards and all links stay, and you can undo this.`,
        yes: 'Clear',
      },
    );
</script>

<section class="card stack">
  <h2>Boards</h2>
  <div class="choices">
    <select aria-label="Game" bind:value={game}>
      {#each catalog as { about } (about.id)}<option value={about.id}>{about.title}</option>{/each}
    </select>
    <select aria-label="Period" bind:value={() => period, (value) => (chosen = value)}>
      {#each periods as each (each)}<option value={each}>{PERIODS[each]}</option>{/each}
    </select>
  </div>
  <Rows
    label="Board"
    source={board}
    items={board.current?.entries}
    empty="Nobody is on this board."
  >
    {#snippet row({ rank, displayName, score, run, unbroken })}
      <span>
        {rank}. <bdi translate="no">{displayName}</bdi> · {scoreIn(game, score)}{unbroken === false
          ? ' · not sealed'
          : ''}
      </span>
      <a class="button" href="#{run}">Watch<span class="unseen"> {displayName}</span></a>
    {/snippet}
  </Rows>
  <div class="row">
    <button class="button" onclick={clear}>Clear this board</button>
    {#if board.current?.clearing}
      {const { id, at } = $derived(board.current.clearing)}
      <button class="button" onclick={() => admin.undoClearing(id)}>
        Undo the clearing of {when(at)}
      </button>
    {/if}
  </div>
</section>

<style>
  .choices {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
