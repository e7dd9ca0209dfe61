<!-- @component The lists of the host's other clubs, each with a button that copies it to this one. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { route, send } from '../../../client/server/api';
  import { ServerResource } from '../../../client/server/resource.svelte';
  import { entriesIn } from '../../../word-lists/playable';
  import { freeTitle } from '../../../word-lists/titles';
  import { Action } from '../action.svelte';
  import Problem from '../Problem.svelte';
  import { openList } from './address';
  import OtherLists from './OtherLists.svelte';
  import { LIST_ERRORS } from './texts';

  const { room }: { room: ClubRoom } = $props();
  const own = new ServerResource(() => route('GET /clubs', { key: room.key }), { once: true });
  const others = $derived(
    own.current?.clubs.filter(({ you }) => you.host && you.id !== room.you?.id) ?? [],
  );
  const copying = new Action(LIST_ERRORS);

  async function copy(code: string, title: string): Promise<void> {
    const from = { key: room.key, params: { code }, query: { title } };
    const entries = entriesIn(await send(route('GET /clubs/{code}/words', from)));
    const body = { title: freeTitle(title, room.club?.lists ?? []), entries, replaces: null };
    const saved = await send(route('PUT /clubs/{code}/words', { ...room.asker, body }));
    void room.refresh();
    await openList(saved.title);
  }
</script>

{#if others.length > 0}
  <section class="card stack">
    <h2>Copy a list from another club</h2>
    <ul class="lines scrolls">
      {#each others as { code } (code)}
        <OtherLists
          playerKey={room.key}
          {code}
          oncopy={(title) => copying.run(() => copy(code, title))}
        />
      {/each}
    </ul>
    <Problem text={copying.problem} />
  </section>
{/if}

<style>
  section:not(:has(:global(li))) {
    display: none;
  }

  ul {
    max-height: 18rem;
  }
</style>
