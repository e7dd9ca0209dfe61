<script lang="ts">
  import {
    addPlayer,
    findPlayer,
    nameOf,
    rename,
    roster,
    switchPlayer,
  } from '../../client/player/players.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import NameForm from './NameForm.svelte';

  let open = $state(false);

  function closeAfter(change: (value: string) => unknown): (value: string) => void {
    return (value) => {
      change(value);
      open = false;
    };
  }
</script>

<p class="dim">
  Playing as <bdi>{nameOf(roster.currentKey)}</bdi>
  <button class="link" onclick={() => (open = true)}>Switch player</button>
</p>

{#if open}
  <Dialog title="Who is playing?" onclose={() => (open = false)}>
    <div class="row">
      {#each roster.players as { key } (key)}
        <button
          class="button"
          aria-pressed={key === roster.currentKey}
          onclick={() => closeAfter(switchPlayer)(key)}
        >
          <bdi>{nameOf(key)}</bdi>
        </button>
      {/each}
    </div>
    <NameForm label="New player" action="Add" onsave={closeAfter(addPlayer)} />
    <NameForm
      label="Change my name"
      action="Rename"
      name={findPlayer(roster.currentKey)?.name}
      onsave={closeAfter((name) => rename(roster.currentKey, name))}
    />
    <button class="button" onclick={() => (open = false)}>Close</button>
  </Dialog>
{/if}

<style>
  bdi {
    color: var(--ink);
    font-weight: 600;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
