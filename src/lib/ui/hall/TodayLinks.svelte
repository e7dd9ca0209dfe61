<!-- @component Today's featured daily and, where they are below the fold, the way to the rest. -->
<script lang="ts">
  import { findGame } from '../../games/catalog';
  import type { Hall } from '../../protocol/board-schemas';
  import { dailyAddress, dailyIn } from '../progress/own-daily';
  import Icon from '../widgets/Icon.svelte';

  const { hall }: { hall: Hall | null } = $props();
  const about = $derived(findGame(hall?.featured ?? '')?.about);
  const daily = $derived(dailyIn(hall, about?.id));
</script>

<p>
  {#if about}
    <a class="button highlighted" href={dailyAddress(about.id, daily)}>
      {#if daily?.used}<Icon name="check" />Played today: {about.title}{:else}Today's daily: {about.title}{/if}
    </a>
  {/if}
  <a class="button all" href="#dailies">All dailies</a>
</p>

<style>
  /* Space is reserved for the featured daily, so that nothing moves when it loads. */
  p {
    display: grid;
    grid-template: minmax(44px, auto) / minmax(0, 21rem);
    justify-content: center;
    gap: 0.5rem;
    margin-top: 1rem;
  }

  .button {
    overflow-wrap: anywhere;
  }

  .all {
    display: none;
  }

  @media (max-width: 40rem), (max-height: 32rem) {
    /* Side by side, or one above the other if the text is large. */
    p {
      grid-template-columns: repeat(auto-fill, minmax(min(100%, max(8.5rem, 40%)), 1fr));
      max-width: 26.5rem;
      margin: 0.4rem auto 0;
    }

    .button {
      padding: 0 0.4rem;
      font-size: 0.85rem;
    }

    .all {
      display: inline-flex;
      grid-column: -2;
    }
  }
</style>
