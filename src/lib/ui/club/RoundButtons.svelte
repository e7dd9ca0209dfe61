<!-- @component What a host can do next: stop the round that is on, repeat the last, or set another. -->
<script lang="ts">
  import { isUnderWay } from '../../client/club/race';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { sameAgain } from '../../client/club/round-requests';
  import { route, send } from '../../client/server/api';
  import type { Round } from '../../protocol/club-schemas';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import RoundForm from './RoundForm.svelte';
  import StopRound from './StopRound.svelte';
  import AfterWords from './words/AfterWords.svelte';

  const { room, last, projected }: { room: ClubRoom; last?: Round; projected?: boolean } = $props();
  const repeating = new Action({ not_found: 'Its list has been deleted. Press New round.' });
  let setting = $state(false);

  async function again(round: Round): Promise<void> {
    await send(route('POST /clubs/{code}/rounds', { ...room.asker, body: sameAgain(round) }));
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
{#if last?.wordCount && !last.cancelled && !isUnderWay(last, room.now)}
  <AfterWords {room} round={last} {projected} />
{/if}

{#if setting}<RoundForm {room} {last} {projected} onclose={() => (setting = false)} />{/if}
