<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import { invalidateResources } from '../../client/server/resource.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import Confirm from '../widgets/Confirm.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const cancelling = new Action();
  let asking = $state(false);

  async function cancel(): Promise<void> {
    await send(route('DELETE /rounds/{id}', { key: room.key, params: { id: round.id } }));
    invalidateResources();
    await room.refresh();
  }

  function onanswer(confirmed: boolean): void {
    asking = false;
    if (confirmed) void cancelling.run(cancel);
  }
</script>

<button class="button" onclick={() => (asking = true)}>Cancel the round</button>
<Problem text={cancelling.problem} />

{#if asking}
  <Confirm
    question="Cancel this round?"
    detail="It stops for everybody, and its results and points are deleted."
    yes="Cancel it"
    no="Keep it"
    {onanswer}
  />
{/if}
