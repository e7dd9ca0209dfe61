<!-- @component How a practice run at a list went. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { StudyController } from '../../../client/club/study-controller.svelte';
  import { plural } from '../../../languages/plural';
  import Overlay from '../../layout/Overlay.svelte';
  import { SETTLE_MS, takeFocus } from '../../play/focus';
  import WordsToLearn from '../words/WordsToLearn.svelte';

  const { controller }: { controller: StudyController } = $props();
  const { reached } = $derived(controller);
  const missed = $derived(reached.filter(({ outcome }) => outcome === 'wrong'));
  const right = $derived(reached.length - missed.length);
  let ready = $state(false);

  onMount(() => void setTimeout(() => (ready = true), SETTLE_MS));
</script>

<Overlay>
  <h2 class="neon">Finished</h2>
  {#if reached.length > 0}
    <p role="status">
      {plural(
        reached.length,
        ['You had {0} of # word right.', 'You had {0} of # words right.'],
        right,
      )}
    </p>
  {/if}
  {#if missed.length > 0}<WordsToLearn label="Words you missed" entries={missed} />{/if}
  <button
    class="button primary"
    onclick={() => controller.begin()}
    {@attach ready ? takeFocus : undefined}
  >
    Play again
  </button>
  <button class="button" onclick={() => controller.leave()}>Back to the club</button>
</Overlay>
