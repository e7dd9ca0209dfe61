<!-- @component Today's featured daily and, where they are below the fold, the way to the rest. -->
<script lang="ts">
  import { findGame } from '../../games/catalog';
  import type { Hall } from '../../protocol/board-schemas';
  import Icon from '../widgets/Icon.svelte';

  const { hall }: { hall: Hall | null } = $props();
  const about = $derived(findGame(hall?.featured ?? '')?.about);
  const played = $derived(hall?.games.find(({ game }) => game === about?.id)?.daily?.played);
</script>

<p>
  {#if about}
    <a class="button featured" href={played ? `/r/${played.run}` : `/play/${about.id}?daily`}>
      {#if played}<Icon name="check" />Played today: {about.title}{:else}Today's daily: {about.title}{/if}
    </a>
  {/if}
  <a class="button all" href="#dailies">All dailies</a>
</p>

<style>
  /* The featured one's place is kept for it, so that nothing moves when it comes. */
  p {
    display: grid;
    grid-template: 44px / minmax(0, 21rem);
    justify-content: center;
    gap: 0.5rem;
    margin-top: 1rem;
  }

  .featured {
    border-color: var(--glow);
    color: var(--glow);
  }

  .all {
    display: none;
  }

  @media (max-width: 40rem), (max-height: 32rem) {
    p {
      grid-template-columns: repeat(2, minmax(0, 13rem));
      margin-top: 0.4rem;
    }

    .button {
      padding: 0 0.4rem;
      font-size: 0.85rem;
    }

    .all {
      display: inline-flex;
      grid-column: 2;
    }
  }
</style>
