<script lang="ts">
  import { ApiError, route, send } from '../../client/server/api';
  import type { ErrorCode } from '../../protocol/errors';
  import type { ReportReason } from '../../protocol/schemas';
  import Dialog from '../widgets/Dialog.svelte';

  const { run }: { run: string } = $props();

  const REASONS: Record<ReportReason, string> = {
    name: 'The name is offensive',
    cheating: 'It looks like cheating',
    other: 'Something else',
  };
  const REFUSALS: Partial<Record<ErrorCode, string>> = {
    gone: 'This run has already been removed.',
    not_found: 'This run is no longer here.',
    rate_limited: 'The report did not go. Wait a minute, then try again.',
  };

  let asking = $state(false);
  let reason: ReportReason | undefined = $state();
  let message = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    asking = false;
    message = 'Sending…';
    try {
      await send(route('POST /runs/{id}/report', { params: { id: run }, query: { reason } }));
      message = 'Thank you. It will be looked at.';
    } catch (error) {
      const refusal = error instanceof ApiError ? REFUSALS[error.detail.code] : undefined;
      message = refusal ?? 'The report did not go. Try again.';
    }
  }
</script>

<div class="row">
  <button class="link" onclick={() => (asking = true)}>Report this run</button>
  <span aria-live="polite">{message}</span>
</div>

{#if asking}
  <Dialog title="Report this run?" onclose={() => (asking = false)}>
    <form class="stack" {onsubmit}>
      <fieldset>
        <legend>What is wrong with it?</legend>
        {#each Object.entries(REASONS) as [value, label] (value)}
          <label><input type="radio" name="reason" {value} bind:group={reason} />{label}</label>
        {/each}
      </fieldset>
      <p class="dim">Whoever runs this arcade will take a look. Nothing about you is kept.</p>
      <div class="row">
        <button type="button" class="button" onclick={() => (asking = false)}>Cancel</button>
        <button class="button primary">Report</button>
      </div>
    </form>
  </Dialog>
{/if}

<style>
  fieldset,
  legend {
    margin: 0;
    padding: 0;
    border: 0;
  }

  label {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-height: 44px;
    cursor: pointer;
  }

  input {
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
  }
</style>
