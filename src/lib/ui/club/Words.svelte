<!-- @component A host's list of words. The editor is a download of its own, which no pupil needs. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { wordGameTitles } from '../../games/catalog';
  import Loading from './Loading.svelte';
  import type WordsEditor from './WordsEditor.svelte';

  const { room }: { room: ClubRoom } = $props();
  const stored = new ServerResource(() => route('GET /clubs/{code}/words', room.asker), {
    once: true,
  });
  let Editor: typeof WordsEditor | undefined = $state.raw();
  let failed = $state(false);

  // The server's build drops an effect, and with it the editor's libraries.
  $effect(() => {
    import('./WordsEditor.svelte').then(
      (loaded) => (Editor = loaded.default),
      () => (failed = true),
    );
  });
</script>

<section class="card stack">
  <h2>Your words for {wordGameTitles().join(', ')}</h2>
  {#if failed}
    <p class="problem" role="alert">
      This did not load. Check your connection, and reload the page.
    </p>
  {:else if Editor && stored.current}
    <Editor {room} stored={stored.current} />
  {:else}
    <Loading source={stored} />
  {/if}
</section>
