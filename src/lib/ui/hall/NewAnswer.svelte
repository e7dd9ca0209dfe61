<!-- @component The latest answer to a challenge that the player has not seen. The next takes its place. -->
<script lang="ts">
  import { isUnseen, markAnswersSeen } from '../../client/player/answers';
  import type { ChallengeNews } from '../../protocol/board-schemas';
  import ChallengeLine from '../progress/ChallengeLine.svelte';

  const { challenges = [] }: { challenges?: ChallengeNews[] } = $props();
  const news = $derived(challenges.find(isUnseen));
  const markSeen = (): void => news && markAnswersSeen([news], challenges);
</script>

{#if news}
  <section class="card split small" aria-label="New answer">
    <ChallengeLine {news} onclick={markSeen} />
    <button class="button" onclick={markSeen}>Dismiss</button>
  </section>
{/if}

<style>
  section {
    max-width: 40rem;
    margin: 0.5rem auto 0;
    padding: 0.4rem 0.4rem 0.4rem 0.9rem;
    border-color: var(--glow);
    text-align: left;
  }
</style>
