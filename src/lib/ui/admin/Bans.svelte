<script lang="ts">
  import { route } from '../../client/server/api';
  import { admin } from './session.svelte';
  import Pager from './Pager.svelte';
  import Rows from './Rows.svelte';
  import { playerTag } from './format';

  let after: string | undefined = $state();
  const bans = admin.resource(() => route('GET /admin/bans', { query: { after } }));
</script>

<section class="card stack">
  <h2>Banned players</h2>
  <Rows
    label="Banned players"
    source={bans}
    items={bans.current?.players}
    empty={after ? 'No more.' : 'Nobody is banned.'}
  >
    {#snippet row({ id, displayName })}
      <span><bdi translate="no">{displayName}</bdi><small>{playerTag(id)}</small></span>
      <button class="button" onclick={() => admin.unban(id)}>
        Unban<span class="unseen"> {displayName}</span>
      </button>
    {/snippet}
  </Rows>
  <Pager bind:after next={bans.current?.next} />
</section>
