<!-- @component For game over: today's featured daily, until the player has played it. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import { findGame } from '../../games/catalog';
  import type { Hall } from '../../protocol/board-schemas';

  const { hall, session }: { hall: Hall | null; session: Session } = $props();
  const featured = $derived(hall?.games.find(({ game }) => game === hall.featured));
  const about = $derived(
    featured && !featured.daily?.used ? findGame(featured.game)?.about : undefined,
  );

  /** A game's page reads its address only when it opens. */
  function stayIfHere(event: MouseEvent): void {
    if (about?.id !== session.game.rules.id) return;
    event.preventDefault();
    void session.showTitle({ mode: 'daily' });
  }
</script>

<p>
  {#if about}<a href="/play/{about.id}?daily" onclick={stayIfHere}>
      Try today's daily: {about.title}
    </a>{/if}
</p>

<style>
  p {
    min-height: 1lh;
  }
</style>
