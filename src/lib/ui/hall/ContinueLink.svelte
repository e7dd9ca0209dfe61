<!-- @component The way back to an unfinished run, unless its referee says that it has ended. -->
<script lang="ts">
  import type { Run } from '../../client/run/run';
  import { forgetRun } from '../../client/run/saved';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';

  const { run, title }: { run: Run; title: string } = $props();
  const atReferee = new ServerResource(() =>
    run.refereed
      ? route('GET /runs/{id}/state', { key: run.playerKey, params: { id: run.id } })
      : null,
  );
  const finished = $derived(atReferee.error?.detail.code === 'finished');
  const asking = $derived(
    run.refereed && !atReferee.current && !atReferee.error && !atReferee.unreachable,
  );

  // A secret run is kept, so that its page can still show how it ended.
  $effect(() => {
    if (finished && run.kind === 'local') forgetRun(run.id);
  });
</script>

{#if !asking && !finished}
  <a class="button primary" href="/play/{run.game}">Continue {title}</a>
{/if}
