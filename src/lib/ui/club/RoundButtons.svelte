<!-- @component What a host can do next: stop the round that is on, repeat the last, or set another. -->
<script lang="ts">
  import { isUnderWay } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import type { Round } from '../../protocol/club-schemas';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import RoundForm from './RoundForm.svelte';
  import StopRound from './StopRound.svelte';

  const { room, last, projected }: { room: ClubRoom; last?: Round; projected?: boolean } = $props();
  const repeating = new Action();
  let setting = $state(false);

  async function again({ game, options, seconds, attempts, list }: Round): Promise<void> {
    const body = { game, options, seconds, attempts: list ? undefined : attempts };
    await send(route('POST /clubs/{code}/rounds', { ...room.asker, body }));
    await room.refresh();
  }
</script>

<div class="row">
  {#if last && isUnderWay(last, room.now)}
    <StopRound {room} round={last} />
  {:else if last}
    <button
      class="button primary"
      aria-disabled={repeating.busy}
      onclick={() => repeating.run(() => again(last))}
    >
      Again
    </button>
    <button class="button" onclick={() => (setting = true)}>New round</button>
  {:else}
    <button class="button primary" onclick={() => (setting = true)}>New round</button>
  {/if}
</div>
<Problem text={repeating.problem} />

{#if setting}<RoundForm {room} {last} {projected} onclose={() => (setting = false)} />{/if}
