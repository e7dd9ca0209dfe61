<!-- @component A host's two ways to stop a round: end it, which keeps its results, or cancel it. -->
<script lang="ts">
  import { phaseOf } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import { invalidateResources } from '../../client/server/resource.svelte';
  import type { Round } from '../../protocol/club-schemas';
  import Confirm from '../widgets/Confirm.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';

  type Stop = 'end' | 'cancel';

  const { room, round }: { room: ClubRoom; round: Round } = $props();
  const stopping = new Action();
  let asking: Stop | undefined = $state();

  async function stop(how: Stop): Promise<void> {
    const asked = { key: room.key, params: { id: round.id } };
    await send(
      how === 'end' ? route('POST /rounds/{id}/end', asked) : route('DELETE /rounds/{id}', asked),
    );
    invalidateResources();
    await room.refresh();
  }

  function onanswer(confirmed: boolean): void {
    const how = asking;
    asking = undefined;
    if (confirmed && how) void stopping.run(() => stop(how));
  }
</script>

{#if phaseOf(round, room.now) === 'open'}
  <button class="button" onclick={() => (asking = 'end')}>End now</button>
{/if}
<button class="button" onclick={() => (asking = 'cancel')}>Cancel the round</button>
<Problem text={stopping.problem} />

{#if asking === 'end'}
  <Confirm
    question="End this round now?"
    detail="Those who are still playing stop with the score that they have. The results and points count."
    yes="End it"
    no="Let it go on"
    {onanswer}
  />
{:else if asking}
  <Confirm
    question="Cancel this round?"
    detail="It stops for everybody, and its results and points are deleted."
    yes="Cancel it"
    no="Keep it"
    {onanswer}
  />
{/if}
