<script lang="ts">
  import { route } from '../../client/server/api';
  import type { Act } from '../../protocol/admin-schemas';
  import { admin } from './session.svelte';
  import Pager from './Pager.svelte';
  import Rows from './Rows.svelte';
  import { boardName, playerTag, runCount, when } from './format';

  const VERBS: Record<Act['kind'], string> = {
    approve: 'Approved a run by',
    hide: 'Hid a run by',
    restore: 'Restored a run by',
    dismiss: 'Dismissed reports of a run by',
    ban: 'Banned',
    unban: 'Unbanned',
    'reset-name': 'Reset the name of',
    clear: 'Cleared',
    'undo-clear': 'Undid a clearing of',
    prune: 'Pruned',
    'delete-club': 'Deleted',
    'let-through': 'A later run let through a held run by',
  };

  function subjectOf({ kind, board, pruned, nameThen, player }: Act): string {
    if (kind === 'delete-club') return 'a club';
    if (board) return boardName(board);
    if (pruned) return runCount(pruned);
    return nameThen ?? (player ? playerTag(player) : 'a player since erased');
  }

  function detailOf({ at, player, nameThen, undone }: Act): string {
    const tag = player && nameThen && playerTag(player);
    return [when(at), tag, undone && 'Since undone'].filter(Boolean).join(' · ');
  }

  let after: number | undefined = $state();
  const log = admin.resource(() => route('GET /admin/acts', { query: { after } }));
</script>

<section class="card stack">
  <h2>Log</h2>
  <Rows label="Log" source={log} items={log.current?.acts} empty="Nothing has been done yet.">
    {#snippet row(act)}
      <span>
        {VERBS[act.kind]} <bdi translate="no">{subjectOf(act)}</bdi><small>{detailOf(act)}</small>
      </span>
      {#if act.run}
        <a class="button" href="#{act.run}">Watch</a>
      {:else if act.kind === 'clear' && !act.undone}
        <button class="button" onclick={() => admin.undoClearing(act.id)}>Undo</button>
      {/if}
    {/snippet}
  </Rows>
  <Pager bind:after next={log.current?.next} />
</section>
