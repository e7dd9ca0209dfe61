<!-- @component A host's lists of words. They are a download of their own, which no pupil needs. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type Lists from './lists/Lists.svelte';

  const { room, onround }: { room: ClubRoom; onround(): void } = $props();
  let Loaded: typeof Lists | undefined = $state.raw();
  let failed = $state(false);

  // The server's build drops an effect, and with it the libraries that read lists.
  $effect(() => {
    import('./lists/Lists.svelte').then(
      (loaded) => (Loaded = loaded.default),
      () => (failed = true),
    );
  });
</script>

{#if failed}
  <p class="problem" role="alert">This did not load. Check your connection, and reload the page.</p>
{:else if Loaded}
  <Loaded {room} {onround} />
{:else}
  <p class="dim" role="status">Loading…</p>
{/if}
