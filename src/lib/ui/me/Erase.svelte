<script lang="ts">
  import { roster } from '../../client/player/players.svelte';
  import { erase } from '../../client/player/recovery';
  import Confirm from '../widgets/Confirm.svelte';

  let asking = $state(false);
  let message = $state('');

  async function answer(confirmed: boolean): Promise<void> {
    asking = false;
    if (!confirmed) return;
    message = await erase(roster.currentKey).then(
      () => 'Your scores are gone.',
      () => 'The server did not answer, so nothing may have been cleared. Try again.',
    );
  }
</script>

<button class="button" onclick={() => (asking = true)}>Clear my scores</button>
<p role="status">{message}</p>

{#if asking}
  <Confirm
    question="Clear everything?"
    detail="Your name and all your runs are erased from the server and from this device, and their links stop playing. You also leave your clubs. This cannot be undone."
    yes="Clear"
    no="Keep them"
    onanswer={answer}
  />
{/if}
