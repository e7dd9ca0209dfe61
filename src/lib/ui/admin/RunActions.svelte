<script lang="ts">
  import { route } from '../../client/server/api';
  import type { AdminRun, AdminRunWithReplay, RunAct } from '../../protocol/admin-schemas';
  import { admin, type Outcome } from './session.svelte';
  import PlayerActions from './PlayerActions.svelte';
  import { reasonsQueued, playerTag, standingText, when } from './format';

  const { run }: { run: AdminRunWithReplay } = $props();

  const MODES: Record<AdminRun['mode'], string> = {
    ranked: 'Played',
    daily: 'A daily, played',
    challenge: 'A challenge, played',
    round: "A club's round, played",
  };
  const OFF_THE_BOARDS: Record<Exclude<AdminRun['status'], 'ranked'>, string> = {
    unranked: 'It is not ranked.',
    held: 'It stays off the boards until you approve it, or a later run by its player lets it through.',
    hidden: 'It is hidden from everybody else.',
  };

  const standing = $derived.by(() => {
    if (run.status !== 'ranked') return [OFF_THE_BOARDS[run.status]];
    return run.banned ? ['The ban keeps it off the boards.'] : run.standings.map(standingText);
  });

  const actOnRun = (act: RunAct, done: Outcome<AdminRun>): Promise<void> =>
    admin.act(route('POST /admin/runs/{id}/{act}', { params: { id: run.id, act } }), done);
  const approve = (): Promise<void> =>
    actOnRun('approve', ({ status }) =>
      status === 'ranked' ? 'The run is approved.' : 'Nothing changed: the run is no longer held.',
    );
  const dismiss = (): Promise<void> => actOnRun('dismiss', 'The reports are dismissed.');
  const hide = (): Promise<void> => actOnRun('hide', 'The run is hidden.');
  const restore = (): Promise<void> => actOnRun('restore', 'The run is restored.');
</script>

<h2>This run</h2>
<p class="dim">{MODES[run.mode]} {when(run.finishedAt)}</p>
{#if run.vouchedBy}
  <p>It was held. {run.hold}</p>
  <p><a href="#{run.vouchedBy}">A later run by its player</a> let it through.</p>
{/if}
{#each run.vouchedFor ?? [] as id (id)}
  <p>It let through <a href="#{id}">a held run, {id.slice(0, 8)}</a>.</p>
{/each}
{#each [...reasonsQueued(run), ...standing] as line (line)}<p>{line}</p>{/each}
<div class="row">
  {#if run.status === 'held'}<button class="button" onclick={approve}>Approve</button>{/if}
  {#if run.reportedAt}<button class="button" onclick={dismiss}>Dismiss reports</button>{/if}
  <button class="button" onclick={run.status === 'hidden' ? restore : hide}>
    {run.status === 'hidden' ? 'Restore' : 'Hide'}
  </button>
</div>

<h2>Its player</h2>
<p>
  <bdi translate="no">{run.displayName}</bdi> <span class="dim">· {playerTag(run.player)}</span>
</p>
<div class="row">
  <PlayerActions player={{ ...run, id: run.player }} />
</div>

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
