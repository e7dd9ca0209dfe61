<script lang="ts">
  import { route } from '../../client/server/api';
  import { goto } from '$app/navigation';
  import { admin } from './session.svelte';
  import Rows from './Rows.svelte';
  import { reasonsQueued, runIdIn, scoreIn, titleOf } from './format';

  const queue = admin.resource(() => route('GET /admin/queue', {}));
  let typed = $state('');

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const id = runIdIn(typed);
    if (id) void goto(`#${id}`);
    else admin.notice = "A run's id is 16 hex digits, as at the end of its link.";
  }
</script>

<section class="card stack">
  <h2>Awaiting a look</h2>
  <Rows label="Awaiting a look" items={queue.current?.runs} empty="Nothing is held or reported.">
    {#snippet row(run)}
      <span>
        <bdi>{run.name}</bdi> · {titleOf(run.game)} · {scoreIn(run.game, run.score)}
        {#each reasonsQueued(run) as reason (reason)}<small>{reason}</small>{/each}
      </span>
      <a class="button" href="#{run.id}">Watch<span class="unseen"> {run.name}</span></a>
    {/snippet}
  </Rows>
  {#if queue.current?.more}<p class="dim">Older runs appear as these are settled.</p>{/if}
  <form class="one-field" {onsubmit}>
    <label for="run">Any run, by its link or id</label>
    <input id="run" autocomplete="off" spellcheck="false" bind:value={typed} />
    <button class="button">Look up</button>
  </form>
</section>
