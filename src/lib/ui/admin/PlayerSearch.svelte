<script lang="ts" module>
  // It outlives the list, so that the list is as it was left after a run has been watched.
  let name = $state('');
</script>

<script lang="ts">
  import { route } from '../../client/server/api';
  import { MAX_RAW_NAME_LENGTH } from '../../protocol/limits';
  import { admin } from './session.svelte';
  import PlayerActions from './PlayerActions.svelte';
  import Rows from './Rows.svelte';
  import { playerTag } from './format';

  let typed = $state(name);
  const found = admin.resource(() =>
    name ? route('GET /admin/players', { query: { name } }) : null,
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    name = typed.trim();
    found.refresh();
  }
</script>

<section class="card stack">
  <h2>Players</h2>
  <form class="one-field" {onsubmit}>
    <label for="player">The start of a name, or all of a made-up one</label>
    <input
      id="player"
      autocomplete="off"
      spellcheck="false"
      maxlength={MAX_RAW_NAME_LENGTH}
      bind:value={typed}
    />
    <button class="button">Find</button>
  </form>
  {#if name}
    <Rows
      label="Players found"
      source={found}
      items={found.current?.players}
      empty="Nobody was found."
    >
      {#snippet row(player)}
        <span>
          <bdi translate="no">{player.displayName}</bdi><small>{playerTag(player.id)}</small>
        </span>
        <div class="row" role="group" aria-label={player.displayName}>
          {#if player.lastRun}<a class="button" href="#{player.lastRun}">Last run</a>{/if}
          <PlayerActions {player} />
        </div>
      {/snippet}
    </Rows>
  {/if}
  {#if found.current?.more}<p class="dim">Others match too. Type more of the name.</p>{/if}
  {#if found.current?.incomplete}
    <p class="dim">Some older names have not been searched yet. Press Find again to add more.</p>
  {/if}
</section>

<style>
  @media (width < 36rem) {
    .row {
      grid-column: 1 / -1;
      justify-content: start;
    }
  }
</style>
