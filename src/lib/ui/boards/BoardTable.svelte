<!-- @component The top of a board, or why it is not there. -->
<script lang="ts">
  import type { ServerResource } from '../../client/server/resource.svelte';
  import type { About } from '../../kit/about';
  import type { Board } from '../../protocol/board-schemas';
  import { BOARD_SIZE } from '../../protocol/limits';
  import { errorText } from '../layout/error-text';
  import BoardRows from './BoardRows.svelte';
  import { isOfOtherGame } from './choice';

  interface Props {
    about: About;
    board: ServerResource<Board>;
    /** What to say of a board with nobody on it. */
    empty?: string;
  }
  const { about, board, empty }: Props = $props();
</script>

{#if board.current && isOfOtherGame(board.current, about.id)}
  <p class="dim">{errorText('invalid_options')}</p>
{:else if board.current?.entries.length}
  {const { entries, you } = $derived(board.current)}
  <BoardRows
    {about}
    label="Top {Math.max(BOARD_SIZE, entries.length)}"
    rows={entries}
    own={you?.run}
  />
{:else if board.unreachable || board.error}
  <p class="dim">The scores cannot be reached just now. You can still play.</p>
{:else if board.current}
  <p class="dim">{empty ?? 'No scores yet. Be the first.'}</p>
{:else}
  <p class="dim">Reading the scores…</p>
{/if}

<style>
  p {
    padding-top: 0.75rem;
    text-align: center;
  }
</style>
