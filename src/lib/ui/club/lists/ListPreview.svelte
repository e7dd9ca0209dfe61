<!-- @component A list as it will be saved, and the two choices that change how it is read. -->
<script lang="ts">
  import type { WordDraft } from '../../../client/club/word-draft.svelte';
  import { MAX_WORDS } from '../../../engine/words';
  import { plural } from '../../../languages/plural';
  import { MAX_LISTED_SKIPS } from '../../../protocol/club-limits';
  import { unusedColumns } from '../../../word-lists/entries';
  import { REASONS } from './texts';

  const MAX_ROWS = MAX_WORDS + MAX_LISTED_SKIPS;

  const { draft }: { draft: WordDraft } = $props();
  const { words, checked } = $derived(draft.list);
  const { title, rows } = $derived(draft.table);
  const skipped = $derived(checked.filter(({ reason }) => reason).length);
  const hasClues = $derived(rows.some((row) => row[1]));
  const leftOut = $derived([title, ...(draft.layout.heading ? rows[0]! : [])].filter(Boolean));
</script>

<div>
  <label class="field">
    First row is a heading
    <input
      type="checkbox"
      bind:checked={() => draft.layout.heading, (heading) => draft.choose({ heading })}
    />
  </label>
  {#if hasClues}
    <label class="field">
      Swap the columns
      <input
        type="checkbox"
        bind:checked={() => draft.layout.swap, (swap) => draft.choose({ swap })}
      />
    </label>
  {/if}
</div>
{#if leftOut.length > 0}
  <p class="dim">Left out as a heading: <bdi translate="no">{leftOut.join(' · ')}</bdi></p>
{/if}
{#if unusedColumns(draft.table) > 0}<p class="dim">Only the first two columns are read.</p>{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scrolls" role="region" aria-label="The list as it is read" tabindex="0">
  <table class="sheet">
    <thead>
      <tr>
        <th scope="col">Word</th>
        {#if hasClues}<th scope="col">Clue</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each checked.slice(0, MAX_ROWS) as { word, clue, reason }, index (index)}
        <tr>
          <td>
            <bdi translate="no" class={{ skipped: reason }}>{word}</bdi>
            {#if reason}<small class="problem">{REASONS[reason]}</small>{/if}
          </td>
          {#if hasClues}<td><bdi translate="no">{clue}</bdi></td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<p>
  {plural(words.length, ['# word can be played.', '# words can be played.'])}
  {#if skipped > 0}
    <span class="problem">
      {plural(skipped, ['# entry is skipped.', '# entries are skipped.'])}
    </span>
  {/if}
</p>

<style>
  .scrolls {
    max-height: min(24rem, 55dvh);
  }

  table.sheet {
    table-layout: fixed;
  }

  table.sheet th,
  table.sheet td {
    text-align: left;
    vertical-align: top;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--panel);
  }

  .skipped {
    color: var(--dim);
    text-decoration: line-through;
  }
</style>
