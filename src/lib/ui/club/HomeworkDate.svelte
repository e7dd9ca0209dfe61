<!-- @component A host's button that gives homework another date. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { HOMEWORK_MS, inputTime } from '../../client/club/round-requests';
  import { route, send } from '../../client/server/api';
  import { invalidateResources } from '../../client/server/resource.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import { Action, closeTimeErrors } from './action.svelte';
  import Problem from './Problem.svelte';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const saving = new Action(closeTimeErrors());
  const hasClosed = $derived(room.now >= Date.parse(round.closesAt));
  let isShown = $state(false);
  let until = $state('');

  function show(): void {
    until = inputTime(hasClosed ? room.exactNow + HOMEWORK_MS : Date.parse(round.closesAt));
    isShown = true;
  }

  async function save(): Promise<void> {
    const body = { closesAt: new Date(until).toISOString() };
    await send(route('PUT /rounds/{id}', { key: room.key, params: { id: round.id }, body }));
    invalidateResources();
    await room.refresh();
    isShown = false;
  }
</script>

<button class="button" onclick={show}>Change the date</button>

{#if isShown}
  <Dialog title="Change the date" onclose={() => (isShown = false)}>
    <form class="stack" onsubmit={saving.submits(save)}>
      <label class="field">
        Closes
        <input type="datetime-local" required min={inputTime(Date.now())} bind:value={until} />
      </label>
      {#if hasClosed}<p class="dim">This homework has closed. A new date opens it again.</p>{/if}
      <Problem text={saving.problem} />
      <div class="row">
        <button type="button" class="button" onclick={() => (isShown = false)}>Close</button>
        <button class="button primary" aria-disabled={saving.busy}>Save</button>
      </div>
    </form>
  </Dialog>
{/if}
