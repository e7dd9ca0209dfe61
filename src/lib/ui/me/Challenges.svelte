<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isUnseen, markAnswersSeen } from '../../client/player/answers';
  import type { ChallengeNews } from '../../protocol/board-schemas';
  import ChallengeLine from '../progress/ChallengeLine.svelte';

  /** Read once, so that "New" stays during this visit. Wrap it in `{#key}` to show another list. */
  const { challenges }: { challenges: ChallengeNews[] } = $props();
  const unseen = untrack(() => challenges.filter(isUnseen).map(({ table }) => table));
  onMount(() => markAnswersSeen(challenges, challenges));
</script>

<ul class="stack" aria-label="Challenges">
  {#each challenges as news (news.table)}
    <li>
      {#if unseen.includes(news.table)}<mark>New</mark>{/if}
      <ChallengeLine {news} />
    </li>
  {/each}
</ul>

<style>
  mark {
    padding: 0.1rem 0.4rem;
    border-radius: 6px;
    background: var(--glow);
    font-size: 0.8rem;
    font-weight: 700;
  }
</style>
