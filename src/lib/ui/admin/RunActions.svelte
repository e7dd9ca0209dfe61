<script lang="ts">
  import { route } from '../../client/server/api';
  import type { AdminRun, RunAct } from '../../protocol/admin-schemas';
  import { UNNAMED } from '../../protocol/names';
  import { admin } from './session.svelte';
  import { reasonsQueued, playerTag, when } from './format';

  const { run }: { run: AdminRun } = $props();

  const STATUSES: Record<AdminRun['status'], string> = {
    ranked: 'It counts on the boards.',
    unranked: 'It is not ranked.',
    held: 'It stays off the boards until you approve it.',
    hidden: 'It is hidden from everybody else.',
  };

  const actOnRun = (act: RunAct, done: string): Promise<void> =>
    admin.act(route('POST /admin/runs/{id}/{act}', { params: { id: run.id, act } }), done);
  const approve = (): Promise<void> => actOnRun('approve', 'The run is approved.');
  const dismiss = (): Promise<void> => actOnRun('dismiss', 'The reports are dismissed.');
  const hide = (): Promise<void> => actOnRun('hide', 'The run is hidden.');
  const restore = (): Promise<void> => actOnRun('restore', 'The run is restored.');
  const unban = (): Promise<void> => admin.unban(run.player);
  const ban = (): Promise<void> =>
    admin.actOnPlayer(run.player, 'ban', 'The player is banned.', {
      question: 'Ban this player?',
      detail: 'They leave every board, and no new run of theirs ranks, until you unban them.',
      yes: 'Ban',
    });
  const resetName = (): Promise<void> =>
    admin.actOnPlayer(run.player, 'reset-name', 'The name is reset.', {
      question: 'Reset this name?',
      detail: `They show as ${UNNAMED} until they choose another name. Their scores stay.`,
      yes: 'Reset',
    });
</script>

<h2>This run</h2>
<p class="dim">A {run.mode} run of {when(run.finishedAt)}</p>
{#each reasonsQueued(run) as reason (reason)}<p>{reason}</p>{/each}
<p>
  {run.banned && run.status === 'ranked'
    ? 'The ban keeps it off the boards.'
    : STATUSES[run.status]}
</p>
<div class="row">
  {#if run.status === 'held'}<button class="button" onclick={approve}>Approve</button>{/if}
  {#if run.reportedAt}<button class="button" onclick={dismiss}>Dismiss reports</button>{/if}
  <button class="button" onclick={run.status === 'hidden' ? restore : hide}>
    {run.status === 'hidden' ? 'Restore' : 'Hide'}
  </button>
</div>

<h2>Its player</h2>
<p><bdi>{run.name}</bdi> <span class="dim">· {playerTag(run.player)}</span></p>
<div class="row">
  <button class="button" disabled={run.name === UNNAMED} onclick={resetName}>Reset name</button>
  <button class="button" onclick={run.banned ? unban : ban}>{run.banned ? 'Unban' : 'Ban'}</button>
</div>

<style>
  p {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
