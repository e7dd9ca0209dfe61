<script lang="ts">
  import { FOLLOW_NAME, roster } from '../../client/player/players.svelte';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { About } from '../../kit/about';
  import BoardTable from '../boards/BoardTable.svelte';
  import { boardRequest } from '../boards/choice';
  import { paletteStyle } from '../layout/palette';

  const { about }: { about: About } = $props();
  const board = new ServerResource(
    () => boardRequest(about.id, roster.currentKey, { board: 'all' }),
    FOLLOW_NAME,
  );
</script>

<section class="card" style={paletteStyle(about)} aria-label={about.title}>
  <h2><a href="/scores/{about.id}">{about.title}</a></h2>
  <BoardTable {about} {board} showsOwnPlace />
</section>

<style>
  section {
    /* As high as five rows, so that nothing moves when they come. */
    min-height: 19.5rem;
    padding: 0.5rem 1rem 1rem;
    border-top: 3px solid var(--accent);
  }

  a {
    display: block;
    padding: 0.75rem 0;
    text-align: center;
  }
</style>
