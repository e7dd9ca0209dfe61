<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import type { RoundController } from '../../client/club/round-controller.svelte';
  import Overlay from '../layout/Overlay.svelte';
  import { SETTLE_MS, takeFocus } from '../play/focus';
  import Outcome from './Outcome.svelte';

  /** Long enough to read how it ended. A live round then goes on to its standings by itself. */
  const SHOWN_MS = 3000;

  /** Key this component by the run. */
  const { room, controller }: { room: ClubRoom; controller: RoundController } = $props();
  const run = untrack(() => controller.run!);
  const onleave = (): void => controller.leave();
  const { round, session, hasNext } = $derived(controller);
  const epilogue = $derived(session.game.epilogue?.(session.presenter.view));
  const leavesUnasked = $derived(controller.isLive && !hasNext);
  let ready = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (ready = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (!leavesUnasked) return;
    const timer = setTimeout(onleave, SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<Overlay>
  <h2 class="neon">{epilogue?.title ?? 'Finished'}</h2>
  {#if epilogue?.detail}<p>{epilogue.detail}</p>{/if}
  {#if round.endedAt}<p>The host has ended the round.</p>{/if}
  <Outcome {room} {run} withWords={!leavesUnasked} />
  {#if hasNext}
    <!-- The next run can be dealt only once the server has this one. -->
    {const canGoOn = $derived(ready && controller.upload?.state === 'judged')}
    <button
      class="button primary"
      disabled={!canGoOn}
      onclick={() => controller.begin()}
      {@attach canGoOn ? takeFocus : undefined}
    >
      {round.list ? 'Next word' : 'Try again'}
    </button>
  {/if}
  <button class="button" onclick={onleave} {@attach ready && !hasNext ? takeFocus : undefined}>
    Back to the club
  </button>
</Overlay>
