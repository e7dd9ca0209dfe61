<!-- @component A keyboard, coloured by the time that each letter took. -->
<script lang="ts">
  import { KEY_ROWS } from '../../kit/key-rows';
  import { numberText } from '../../languages/numbers';
  import type { KeyTimes } from './typing';

  /** Differences smaller than this are chance, and must not be painted as the two extremes. */
  const LEAST_SPREAD_MS = 200;

  const { picture }: { picture: KeyTimes } = $props();
  const { alphabet, reactionMs } = $derived(picture);
  const rows = $derived(KEY_ROWS[alphabet]);
  const times = $derived(Object.values(reactionMs));
  const quickest = $derived(Math.min(...times));
  const spread = $derived(Math.max(LEAST_SPREAD_MS, Math.max(...times) - quickest));

  /** From blue to orange, which colour-blind eyes tell apart too. */
  const colourOf = (ms: number): string =>
    `color-mix(in oklab, #ff8a3d ${Math.round((100 * (ms - quickest)) / spread)}%, #9be3ff)`;
</script>

{#if times.length > 0}
  <figure style:--columns={rows[0].length}>
    {#each rows as row (row)}
      <ul>
        {#each row as letter (letter)}
          {const ms = $derived(reactionMs[letter])}
          <li
            class={{ timed: ms !== undefined }}
            style:background={ms === undefined ? undefined : colourOf(ms)}
          >
            <b translate="no">{letter}</b>
            {ms === undefined ? '–' : numberText(ms / 1000, 2)}
          </li>
        {/each}
      </ul>
    {/each}
    <figcaption class="dim">Seconds to find each key. The slowest are orange.</figcaption>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    gap: 2px;
    text-align: center;
  }

  ul {
    display: flex;
    justify-content: center;
    gap: 2px;
  }

  li {
    width: calc(100% / var(--columns) - 2px);
    padding: 0.2rem 0;
    border-radius: 5px;
    background: var(--panel);
    color: var(--dim);
    font-size: 0.65rem;
    line-height: 1.25;
  }

  .timed {
    color: var(--night);
  }

  b {
    display: block;
    font-size: 0.9rem;
  }

  figcaption {
    font-size: 0.8rem;
  }
</style>
