<!-- @component The visitor's place and, if they are below the top rows, the players around them. -->
<script lang="ts">
  import { nameOf, roster } from '../../client/player/players.svelte';
  import type { About } from '../../kit/about';
  import type { Board, OwnEntry } from '../../protocol/board-schemas';
  import BoardRows from '../boards/BoardRows.svelte';
  import { placeText } from '../boards/place';
  import { FEWEST_FOR_PERCENTILE } from '../progress/standing-text';

  const { about, board, you }: { about: About; board: Board; you: OwnEntry } = $props();
  const { entries, around = [], total = 0 } = $derived(board);
  const isListed = (id: string): boolean => entries.some(({ run }) => run === id);
  const name = $derived(nameOf(roster.currentKey));
  const rows = $derived(
    [
      ...around.filter(({ above }) => above),
      { ...you, rank: you.place ?? you.rank, name, displayName: name },
      ...around.filter(({ above }) => !above),
    ].filter(({ run }) => !isListed(run)),
  );
</script>

{#if !isListed(you.run)}
  <h2 class="glow">Around you</h2>
  <BoardRows {about} label="Around you" {rows} own={you.run} />
{/if}
<p class="centred">
  Your place: {placeText(you, total)}.
  {#if you.percentile && total >= FEWEST_FOR_PERCENTILE}
    Ahead of {you.percentile} % of the players here.
  {/if}
</p>
