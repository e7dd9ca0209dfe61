<script lang="ts">
  import { onMount } from 'svelte';
  import type { Session } from '../../client/play/session.svelte';
  import { notesOf } from '../../client/player/notes';
  import { roster } from '../../client/player/players.svelte';
  import type { Practice } from '../../kit/review';
  import Dialog from '../widgets/Dialog.svelte';
  import PracticeOptions from './PracticeOptions.svelte';

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const notes = $derived(notesOf(roster.currentKey, session.game.rules.id));
  let options: object | undefined;
  let practice: Practice | undefined = $state.raw();
  let failed = $state(false);

  onMount(() => {
    session.game.loadPractice?.().then(
      (loaded) => ({ practice } = loaded),
      () => (failed = true),
    );
  });
</script>

<Dialog title="Practice" {onclose}>
  <p class="dim">Practice stays on this device, and is never ranked.</p>
  {#if practice}
    <PracticeOptions {practice} {notes} onchange={(chosen) => (options = chosen)} />
  {:else if failed}
    <p role="alert">The options did not load. You can still practise from level 1.</p>
  {/if}
  <button class="button primary" onclick={() => session.play({ mode: 'practice', options })}>
    Start
  </button>
  <button class="button" onclick={onclose}>Close</button>
</Dialog>
