<!-- @component A list's words, edited row by row. Its last row is for a new word. -->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { WordEdits, WordRow } from '../../../client/club/word-edits.svelte';
  import { MAX_WORDS } from '../../../engine/words';
  import { entriesOf, layoutOf } from '../../../word-lists/entries';
  import { readTable } from '../../../word-lists/table';
  import { REASONS } from './texts';

  interface Props {
    edits: WordEdits;
    busy: boolean;
    onsave(): Promise<void>;
    /** How the saving stands. */
    children: Snippet;
    problem: Snippet;
  }
  const { edits, busy, onsave, children, problem }: Props = $props();
  const id = $props.id();
  let body: HTMLTableSectionElement;
  let status: HTMLElement;

  const focusRow = (at: number): void => body.rows[at]?.querySelector('input')?.focus();

  async function save(): Promise<void> {
    const marked = edits.rows.findIndex(({ key }) => edits.problems[key]);
    if (marked >= 0) return focusRow(marked);
    await onsave();
    if (!edits.isUnsaved) status.focus();
  }

  function discard(): void {
    edits.discard();
    status.focus();
  }

  async function remove({ key }: WordRow, at: number): Promise<void> {
    edits.delete(key);
    await tick();
    // A button, since a field would bring up a phone's keyboard.
    (body.rows[at]?.querySelector('button') ?? status).focus();
  }

  /** Several lines or columns become rows of their own. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    if (busy || !/[\t\n]/.test(text.trim())) return;
    event.preventDefault();
    const [table, first] = [readTable(text), edits.rows.length - 1];
    edits.add(entriesOf(table, layoutOf(table)).slice(0, MAX_WORDS));
    void tick().then(() => focusRow(first));
  }
</script>

{#snippet field(row: WordRow, at: number, part: 'word' | 'clue', label: string)}
  {const reason = $derived(edits.problems[row.key])}
  {const isMarked = $derived(reason && (reason === 'clue_too_long') === (part === 'clue'))}
  <td>
    <input
      aria-label={label}
      aria-invalid={isMarked}
      aria-describedby={isMarked ? `${id}-${at}` : undefined}
      placeholder={at === edits.rows.length - 1 ? label : undefined}
      dir="auto"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      readonly={busy}
      bind:value={() => row[part] ?? '', (text) => edits.change(row.key, { ...row, [part]: text })}
      onkeydown={({ key, isComposing }) => key === 'Enter' && !isComposing && focusRow(at + 1)}
      {onpaste}
    />
    {#if reason && isMarked}<small id="{id}-{at}" class="problem">{REASONS[reason]}</small>{/if}
  </td>
{/snippet}

<table>
  <thead>
    <tr>
      <th scope="col">Word</th>
      <th scope="col">Clue</th>
      <td></td>
    </tr>
  </thead>
  <tbody bind:this={body}>
    {#each edits.rows as row, at (row.key)}
      {const isNew = $derived(at === edits.rows.length - 1)}
      <tr>
        {@render field(row, at, 'word', isNew ? 'New word' : `Word ${at + 1}`)}
        {@render field(row, at, 'clue', isNew ? 'Its clue' : `Clue ${at + 1}`)}
        <td>
          {#if !isNew}
            <button
              class="button"
              aria-label={`Delete row ${at + 1}`}
              disabled={busy}
              onclick={() => remove(row, at)}
            >
              ×
            </button>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<div class={['stack', { unsaved: edits.isUnsaved }]}>
  <p role="status" tabindex="-1" bind:this={status}>{@render children()}</p>
  {@render problem()}
  {#if edits.isUnsaved}
    <div class="row">
      <button class="button primary" aria-disabled={busy} onclick={save}>Save the list</button>
    </div>
  {/if}
</div>
{#if edits.isUnsaved}
  <div class="row"><button class="button" onclick={discard}>Discard the changes</button></div>
{/if}

<style>
  table,
  thead,
  tbody {
    display: block;
  }

  tr {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) 44px;
    gap: 0.25rem 0.4rem;
    padding-block: 0.2rem;
  }

  th {
    color: var(--dim);
    font-size: 0.85rem;
    font-weight: 400;
    text-align: left;
  }

  input {
    width: 100%;
    min-width: 0;
    scroll-margin-bottom: 12rem;
    text-overflow: ellipsis;
  }

  [aria-invalid='true'] {
    border-color: #ff9d9d;
  }

  td .button {
    width: 44px;
    padding: 0;
  }

  .stack {
    gap: 0.4rem;
  }

  .unsaved {
    position: sticky;
    bottom: 0;
    padding-bottom: 0.5rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }

  /* Above a phone's keyboard it would cover the row that is being typed. */
  @media (pointer: coarse) {
    table:has(input:focus) + .unsaved {
      position: static;
    }
  }

  @media (width < 30rem) {
    thead {
      display: none;
    }

    tr {
      grid-template-columns: minmax(0, 1fr) 44px;
      padding-block: 0.5rem;
      border-top: 1px solid var(--line);
    }

    td:last-child {
      grid-area: 1 / 2;
    }

    td:nth-child(2) {
      grid-column: 1 / -1;
    }

    td:nth-child(2) input {
      color: var(--dim);
    }
  }
</style>
