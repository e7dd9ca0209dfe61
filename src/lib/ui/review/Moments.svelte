<script lang="ts">
  import type { Timeline } from '../../client/replay/timeline';
  import type { Moment } from '../../kit/review';

  const FIRST_SHOWN = 6;

  interface Props {
    title: string;
    moments: Moment[];
    timeline: Timeline;
    seek(tick: number): void;
  }
  const { title, moments, timeline, seek }: Props = $props();
  let all = $state(false);
</script>

<h3>{title}</h3>
{#if moments.length > 0}
  <ol class="stack tight">
    {#each all ? moments : moments.slice(0, FIRST_SHOWN) as moment (moment)}
      <li>
        <button class="button" onclick={() => seek(moment.tick)}>
          <b>{timeline.text(moment.tick)}</b>
          {moment.text}
        </button>
      </li>
    {/each}
  </ol>
  {#if moments.length > FIRST_SHOWN}
    <button class="link" onclick={() => (all = !all)}>
      {all ? 'Show fewer' : `Show all ${moments.length}`}
    </button>
  {/if}
{:else}
  <p class="dim">There were none in this run.</p>
{/if}

<style>
  h3 {
    font: 600 1rem var(--sans);
  }

  .button {
    justify-content: start;
    width: 100%;
    padding: 0.3rem 0.6rem;
    font-size: 0.875rem;
    font-weight: 400;
    text-align: left;
  }

  b {
    color: var(--accent);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
</style>
