<script lang="ts">
  import { ApiError, route, send } from '../../client/server/api';
  import Confirm from '../widgets/Confirm.svelte';

  const { run }: { run: string } = $props();

  let asking = $state(false);
  let message = $state('');

  async function answer(confirmed: boolean): Promise<void> {
    asking = false;
    if (!confirmed) return;
    message = await send(route('POST /runs/{id}/report', { params: { id: run } })).then(
      () => 'Thank you. It will be looked at.',
      (error) => (error instanceof ApiError ? error.message : 'The report did not go. Try again.'),
    );
  }
</script>

<div class="row">
  <button class="link" onclick={() => (asking = true)}>Report this run</button>
  <span aria-live="polite">{message}</span>
</div>

{#if asking}
  <Confirm
    question="Report this run?"
    detail="If its name is offensive, or it looks unfair, whoever runs this arcade will take a look. Nothing about you is kept."
    yes="Report"
    no="Cancel"
    onanswer={answer}
  />
{/if}
