<!-- @component The visitor's place on a board, if its rows do not show them. -->
<script lang="ts">
  import { scoreText, type About } from '../../kit/about';
  import type { Board } from '../../protocol/board-schemas';
  import { BOARD_SIZE } from '../../protocol/limits';
  import { isOfOtherGame } from './choice';
  import { placeText } from './place';

  const { about, board }: { about: About; board: Board | null } = $props();
  const you = $derived(board && !isOfOtherGame(board, about.id) ? board.you : undefined);
</script>

{#if you && (you.rank ?? Infinity) > BOARD_SIZE}
  <p>
    {#if you.best}
      <a href="/r/{you.run}">Your run on the board</a>: {scoreText(about, you.score)} · {placeText(
        you,
        board?.total,
      )}
    {:else}
      <a href="/r/{you.run}">Your best</a>: {scoreText(about, you.score)} · {placeText(
        you,
        board?.total,
      )}
    {/if}
  </p>
{/if}

<style>
  p {
    padding-top: 0.75rem;
    text-align: center;
  }
</style>
