<script lang="ts">
  import { onMount } from 'svelte';
  import { loadClubGame, type ClubGame } from '../../client/club/games';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { Run } from '../../client/run/run';
  import type { Round } from '../../protocol/club-schemas';
  import Head from '../layout/Head.svelte';
  import { paletteStyle } from '../layout/palette';
  import RoundPlay from './RoundPlay.svelte';
  import { titleOf } from './texts';

  interface Props {
    room: ClubRoom;
    /** The round as it was first heard of. Key this component by it. */
    first: Round;
    onbusy(underWay: boolean): void;
    onleave(run?: Run): void;
  }
  const { room, first, onbusy, onleave }: Props = $props();
  let loaded: ClubGame | undefined = $state.raw();
  let failed = $state(false);

  onMount(() => {
    loadClubGame(first.game).then(
      (game) => (loaded = game),
      () => (failed = true),
    );
  });
</script>

<Head title={titleOf(first)} />

{#if loaded}
  <div style={paletteStyle(loaded.about)}>
    <RoundPlay {room} {loaded} {first} {onbusy} {onleave} />
  </div>
{:else}
  <main class="stack">
    <h1 class="neon">{titleOf(first)}</h1>
    {#if failed}
      <p role="alert">The game did not load. Check your connection.</p>
      <button class="button primary" onclick={() => location.reload()}>Try again</button>
    {:else}
      <progress aria-label="Loading"></progress>
    {/if}
  </main>
{/if}

<style>
  main {
    height: 100dvh;
    align-content: center;
    justify-items: center;
  }
</style>
