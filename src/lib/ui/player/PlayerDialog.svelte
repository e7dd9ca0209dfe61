<script lang="ts">
  import { addPlayer, removePlayer, rename } from '../../client/player/editing';
  import { labelOf } from '../../client/player/label';
  import { findPlayer, roster, switchPlayer } from '../../client/player/players.svelte';
  import { recoveryCode } from '../../client/player/recovery';
  import NameForm from './NameForm.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  const { onclose }: { onclose(): void } = $props();
  /** The key of the player whose removal is being confirmed. */
  let removing = $state('');

  function choose(key: string): void {
    switchPlayer(key);
    onclose();
  }

  function answerRemoval(confirmed: boolean): void {
    if (confirmed) removePlayer(removing);
    removing = '';
  }
</script>

<Dialog title="Who is playing?" {onclose}>
  <ul>
    {#each roster.players as { key } (key)}
      <li>
        <button class="button" aria-pressed={key === roster.currentKey} onclick={() => choose(key)}>
          <bdi translate="no">{labelOf(key)}</bdi>
        </button>
        <button class="link" aria-label="Remove {labelOf(key)}" onclick={() => (removing = key)}>
          Remove
        </button>
      </li>
    {/each}
  </ul>
  <NameForm label="New player" action="Add" save={addPlayer} onsaved={onclose} />
  {#key roster.currentKey}
    <NameForm
      label="Change my name"
      action="Rename"
      name={findPlayer(roster.currentKey)?.name}
      save={(name) => rename(roster.currentKey, name)}
      onsaved={onclose}
    />
  {/key}
  <button class="button" onclick={onclose}>Close</button>
</Dialog>

{#if removing}
  <Confirm
    question="Remove this player?"
    detail="{labelOf(
      removing,
    )} leaves this device, with any unfinished runs. Their scores stay on the boards. Only their recovery code brings them back: {recoveryCode(
      removing,
    )}"
    yes="Remove"
    no="Keep"
    onanswer={answerRemoval}
  />
{/if}

<style>
  ul {
    display: grid;
    gap: 0.5rem;
  }

  li {
    display: grid;
    grid: 44px / minmax(0, 1fr) auto;
    gap: 0.5rem;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
</style>
