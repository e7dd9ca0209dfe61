<script lang="ts">
  import { beforeNavigate, goto } from '$app/navigation';
  import type { Session } from '../../client/play/session.svelte';
  import Confirm from '../widgets/Confirm.svelte';
  import Icon from '../widgets/Icon.svelte';

  /** The End button, and the questions that stand before ending or leaving a run. */
  const { session }: { session: Session } = $props();

  let destination: URL | null = $state(null);
  let mayLeave = false;
  const clockRuns = $derived(!session.match?.pausable && session.game.rules.clock !== 'turns');

  beforeNavigate(({ to, willUnload, cancel }) => {
    if (mayLeave || !session.underWay) return;
    // The browser asks its own question when the page is closed; a waiting run needs none.
    if (willUnload && (session.phase === 'paused' || session.game.rules.clock === 'turns')) return;
    session.pause();
    cancel();
    if (!willUnload) destination = to?.url ?? null;
  });

  function answerLeave(confirmed: boolean): void {
    mayLeave = confirmed;
    if (confirmed && destination) void goto(destination);
    destination = null;
  }
</script>

{#if session.underWay}
  <button class="button" onclick={() => session.askToEnd()}><Icon name="end" />End</button>
{/if}

{#if session.askingToEnd}
  <Confirm
    question="End this run?"
    detail="It ends with the score that it has now."
    yes="End run"
    no="Keep playing"
    onanswer={(confirmed) => session.answerEnd(confirmed)}
  />
{:else if destination}
  <Confirm
    question="Leave this run?"
    detail="It stays on this device, and you can come back to it. {clockRuns
      ? 'Its clock goes on.'
      : ''}"
    yes="Leave"
    no="Stay"
    onanswer={answerLeave}
  />
{/if}
