<!-- @component The player's clubs, each with what is new in it. -->
<script lang="ts">
  import { recall, remember, wasPassed } from '../../client/club/memory.svelte';
  import { findPlayer, roster } from '../../client/player/players.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { plural } from '../../languages/plural';
  import { clubPath } from '../../protocol/club-code';

  // A player who has done nothing yet is in no club, and costs the server nothing.
  const own = new ServerResource(
    () => {
      const player = findPlayer(roster.currentKey);
      return player && !player.blank ? route('GET /clubs', { key: player.key }) : null;
    },
    {
      onReply({ month, clubs }) {
        for (const { you, ahead } of clubs) {
          if (!recall(you.id).seen) remember(you.id, { seen: { month, ahead } });
        }
      },
    },
  );
</script>

{#if own.current?.clubs.length}
  <nav class="row" aria-label="My clubs">
    {#each own.current.clubs as { code, name, you, waiting, ahead, showsPlace } (you.id)}
      <a class="button" href={clubPath(code)}>
        <bdi translate="no">{name}</bdi>
        {#if waiting > 0}
          <span>{plural(waiting, ['# round waits', '# rounds wait'])}</span>
        {/if}
        {#if showsPlace && wasPassed(you.id, own.current.month, ahead)}<span>
            Somebody has passed you
          </span>{/if}
      </a>
    {/each}
  </nav>
{/if}

<style>
  nav {
    margin-top: 1rem;
  }

  a {
    flex-wrap: wrap;
    max-width: 100%;
    padding-block: 0.4rem;
    overflow-wrap: anywhere;
  }

  span {
    padding: 0.15rem 0.5rem;
    border-radius: 1rem;
    background: var(--glow);
    color: var(--night);
    font-size: 0.8rem;
  }
</style>
