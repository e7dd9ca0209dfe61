<!-- @component Who last answered a challenge, and who leads it. It is a link to the table. -->
<script lang="ts">
  import { findGame } from '../../games/catalog';
  import { scoreText } from '../../kit/about';
  import { shownName } from '../../languages/made-up-names';
  import type { ChallengeNews } from '../../protocol/board-schemas';
  import { boardAddress } from '../boards/choice';

  const { news, onclick }: { news: ChallengeNews; onclick?(): void } = $props();
  const { game, run, latest, leader } = $derived(news);
  const about = $derived(findGame(game)?.about);
</script>

{#if about}
  <a href={boardAddress(game, { board: 'challengers', link: run })} {onclick}>
    <span>
      <bdi translate="no">{shownName(latest)}</bdi> answered the {about.title} challenge.
    </span>
    {#if leader.run === run}
      You lead with {scoreText(about, leader.score)}.
    {:else}
      <bdi translate="no">{shownName(leader)}</bdi> leads with {scoreText(about, leader.score)}.
    {/if}
  </a>
{/if}

<style>
  a {
    overflow-wrap: anywhere;
  }
</style>
