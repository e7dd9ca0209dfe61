<!-- @component Pupils against words, hardest word first. -->
<script lang="ts">
  import type { Outcome, WordSheet } from '../../../client/club/word-sheet';
  import { OUTCOME_NAMES } from './texts';

  const MARKS: Record<Outcome, string> = { right: '✓', wrong: '✗', unreached: '–' };
  /** A longer table is slow to draw, and its last rows are the easiest words. */
  const FIRST_SHOWN = 50;

  const { sheet }: { sheet: WordSheet } = $props();
  let showsAll = $state(false);
  const rows = $derived(showsAll ? sheet.rows : sheet.rows.slice(0, FIRST_SHOWN));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scrolls" role="region" aria-label="Pupils and words" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col" class="word">Word</th>
        <th scope="col"><span class="upright">{OUTCOME_NAMES.wrong}</span></th>
        {#each sheet.pupils as { name } (name)}
          <th scope="col"><bdi class="upright" translate="no">{name}</bdi></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as { word, clue, wrong, outcomes } (word)}
        <tr>
          <th scope="row" class="word">
            <bdi translate="no">{word}</bdi>
            {#if clue}<small dir="auto" translate="no">{clue}</small>{/if}
          </th>
          <td class="count">{wrong}</td>
          {#each outcomes as outcome, index (index)}
            <td class={outcome}>
              <span role="img" aria-label={OUTCOME_NAMES[outcome]}>{MARKS[outcome]}</span>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" class="word">{OUTCOME_NAMES.right}</th>
        <td></td>
        {#each sheet.pupils as { name, right } (name)}<td class="count">{right}</td>{/each}
      </tr>
    </tfoot>
  </table>
</div>
{#if rows.length < sheet.rows.length}
  <button class="button" onclick={() => (showsAll = true)}>Show all</button>
{/if}
<ul class="row dim small" aria-hidden="true">
  {#each Object.keys(MARKS) as Outcome[] as outcome (outcome)}
    <li><b class={outcome}>{MARKS[outcome]}</b> {OUTCOME_NAMES[outcome]}</li>
  {/each}
</ul>

<style>
  div.scrolls {
    max-height: 55dvh;
  }

  table {
    margin: 0 auto;
    border-spacing: 0;
    font-size: 0.9rem;
    line-height: 1.25;
  }

  th,
  td {
    min-width: 1.9em;
    padding: 0.2em 0.1em;
    border: solid var(--line);
    border-width: 0 1px 1px 0;
    font-weight: 400;
    text-align: center;
  }

  thead th {
    position: sticky;
    top: 0;
    background: var(--panel);
    vertical-align: bottom;
  }

  .upright {
    display: inline-block;
    max-height: 12em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    writing-mode: vertical-rl;
  }

  .word {
    position: sticky;
    left: 0;
    min-width: 7em;
    max-width: min(14em, 35vw);
    padding-right: 0.5em;
    background: var(--panel);
    text-align: left;
  }

  thead .word {
    z-index: 1;
  }

  .word small {
    overflow: hidden;
    font-size: 0.85em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .count {
    font-weight: 700;
  }

  .right {
    color: #7be0a0;
  }

  .wrong {
    color: #ff9d9d;
    font-weight: 700;
  }

  td.wrong {
    background: #ff4d4d30;
  }

  ul {
    column-gap: 1.25rem;
  }

  @media print {
    div.scrolls {
      max-height: none;
      overflow: visible;
    }

    table {
      font-size: 8pt;
    }

    th,
    td {
      min-width: 1.45em;
    }

    th.word,
    thead th {
      position: static;
    }

    /* So that 20 words of two lines fit on a page. */
    .word small {
      display: none;
    }

    .upright {
      max-height: 16em;
    }

    .right,
    .wrong {
      color: black;
    }

    td.wrong {
      background: #ddd;
      print-color-adjust: exact;
    }
  }
</style>
