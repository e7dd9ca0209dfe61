<script lang="ts">
  import { roster } from '../../client/player/players.svelte';
  import { erase } from '../../client/player/recovery';
  import { route, send } from '../../client/server/api';
  import Confirm from '../widgets/Confirm.svelte';

  let asking = $state(false);
  let message = $state('');
  let hosted: string[] = $state.raw([]);
  const ERASED =
    'Your name and all your runs are erased from the server and from this device, and their links stop playing. You also leave your clubs. This cannot be undone.';
  const warning = $derived(
    hosted.length > 0
      ? `Where you are the only host, the club is deleted for everybody: ${hosted.join(', ')}. To keep a club, first make another member a host.`
      : undefined,
  );

  /** Nobody is asked without being told which clubs would go with them. */
  async function ask(): Promise<void> {
    try {
      const { clubs } = await send(route('GET /clubs', { key: roster.currentKey }));
      hosted = clubs.filter(({ isOnlyHost }) => isOnlyHost).map(({ name }) => name);
      [asking, message] = [true, ''];
    } catch {
      message = 'The server did not answer. Check your connection, and try again.';
    }
  }

  async function answer(confirmed: boolean): Promise<void> {
    asking = false;
    if (!confirmed) return;
    message = await erase(roster.currentKey).then(
      () => 'Your scores are gone.',
      () => 'The server did not answer, so nothing may have been cleared. Try again.',
    );
  }
</script>

<button class="button" onclick={ask}>Clear my scores</button>
<p role="status">{message}</p>

{#if asking}
  <Confirm
    question="Clear everything?"
    detail={warning ? [ERASED, warning].join(' ') : ERASED}
    yes="Clear"
    no="Keep them"
    onanswer={answer}
  />
{/if}
