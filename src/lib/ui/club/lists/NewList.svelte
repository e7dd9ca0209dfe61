<!-- @component A new list, pasted or from a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { WordDraft } from '../../../client/club/word-draft.svelte';
  import { WordEdits } from '../../../client/club/word-edits.svelte';
  import { readWordFile } from '../../../client/club/word-file';
  import { route, send } from '../../../client/server/api';
  import { MAX_WORDS } from '../../../engine/words';
  import {
    MAX_LIST_TITLE_LENGTH,
    MAX_LISTED_SKIPS,
    MAX_WORD_LIST_LENGTH,
  } from '../../../protocol/club-limits';
  import { freeTitle, titleKey, titleOfFile } from '../../../word-lists/titles';
  import { takeFocus } from '../../play/focus';
  import Confirm from '../../widgets/Confirm.svelte';
  import { Action } from '../action.svelte';
  import Problem from '../Problem.svelte';
  import TextField from '../TextField.svelte';
  import { openList } from './address';
  import ListPreview from './ListPreview.svelte';
  import { LIST_ERRORS } from './texts';

  /** A workbook may have pictures in it. */
  const MAX_FILE_BYTES = 20_000_000;
  const tooLong = (): string =>
    `That is far more than ${MAX_WORDS} words. Shorten it, and try again.`;

  const { room }: { room: ClubRoom } = $props();
  const member = untrack(() => room.you!.id);
  const draft = new WordDraft(member);
  const saving = new Action(LIST_ERRORS);
  const lists = $derived(room.club?.lists ?? []);
  const title = $derived(draft.title ?? freeTitle(draft.suggestedTitle || 'Words', lists));
  /** With no list yet, pasting one is all that there is to do here. */
  const isFirst = untrack(() => lists.length === 0);
  let asking = $state(false);
  let opening = $state(false);
  let fileProblem = $state('');
  let sheet: string | undefined = $state();

  async function save(replaces?: null): Promise<void> {
    const { words: entries, checked } = draft.list;
    const body = { title, entries, replaces };
    const saved = await send(route('PUT /clubs/{code}/words', { ...room.asker, body }));
    // What was skipped waits in the list's table, where it can be corrected.
    const skipped = checked.filter(({ reason }) => reason && reason !== 'duplicate');
    new WordEdits(member, saved.title).add(skipped.slice(0, MAX_LISTED_SKIPS));
    void room.refresh();
    await openList(saved.title);
    draft.discard();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (draft.list.words.length === 0) saving.problem = 'The list has no word that can be played.';
    else if (lists.some((list) => titleKey(list.title) === titleKey(title))) asking = true;
    else void saving.run(() => save(null));
  }

  function onanswer(confirmed: boolean): void {
    asking = false;
    if (confirmed) void saving.run(save);
  }

  function discard(): void {
    draft.discard();
    [sheet, fileProblem, saving.problem] = [undefined, '', ''];
  }

  /** Resolves to what is wrong with the file, or to ''. */
  async function take(file: File): Promise<string> {
    if (file.size > MAX_FILE_BYTES) return tooLong();
    const read = await readWordFile(file);
    if (!read) {
      return 'That file is not text, CSV or an Excel workbook (.xlsx). Copy its words, and paste them here.';
    }
    if (!read.text.trim()) return 'That file is empty.';
    if (read.text.length > MAX_WORD_LIST_LENGTH) return tooLong();
    draft.open(read.text, titleOfFile(file.name));
    sheet = read.sheet;
    return '';
  }

  async function open(file?: File): Promise<void> {
    if (!file) return;
    [opening, fileProblem] = [true, ''];
    fileProblem = await take(file).catch(
      () => 'This did not load. Check your connection, and reload the page.',
    );
    opening = false;
  }

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    void open(input.files?.[0]);
    // Otherwise the same file, corrected and chosen again, would be no change.
    input.value = '';
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<section class="card stack">
  <h2>New list</h2>
  <form class="stack" {onsubmit}>
    <label class="labelled">
      Paste a list, or drop a file here
      <textarea
        rows="5"
        readonly={saving.busy}
        spellcheck="false"
        placeholder="Giraffe = It has a long neck"
        bind:value={() => draft.text, (text) => draft.edit(text)}
        {@attach isFirst ? takeFocus : undefined}></textarea>
    </label>
    <p class="dim">
      Put each word on a line. Its clue can follow an equals sign, or stand in a second column. Only
      hosts see the list.
    </p>
    <div class="row">
      <label class="button">
        Open a file
        <input class="unseen" type="file" accept=".txt,.csv,.tsv,.xlsx,.xlsm,text/*" {onchange} />
      </label>
    </div>
    {#if opening}<p class="dim" role="status">Loading…</p>{/if}
    <Problem text={fileProblem} />
    {#if sheet && draft.text}
      <p class="dim">Only the sheet <bdi translate="no">{sheet}</bdi> was read.</p>
    {/if}
    {#if draft.text}
      {#if draft.table.rows.length > 0}<ListPreview {draft} />{/if}
      <div class="labelled">
        <TextField
          label="Title"
          maxlength={MAX_LIST_TITLE_LENGTH}
          bind:value={() => title, (typed) => draft.choose({ title: typed })}
        />
      </div>
      <Problem text={saving.problem} />
      <div class="row save">
        <button class="button primary" aria-disabled={saving.busy}>Save the list</button>
      </div>
      <div class="row">
        <button class="button" type="button" onclick={discard}>Discard the changes</button>
      </div>
    {/if}
  </form>
</section>

{#if asking}
  <Confirm
    question="Replace the list with this title?"
    detail="Its words will be deleted. To keep them, give the new list another title."
    yes="Replace it"
    no="Cancel"
    closesOnBack={false}
    {onanswer}
  />
{/if}

<style>
  /* A spreadsheet's columns stay apart. */
  textarea {
    tab-size: 24;
  }

  /* The preview is longer than the screen. With touch, this would cover what is being typed. */
  @media (pointer: fine) {
    .save {
      position: sticky;
      bottom: 0;
      padding-block: 0.5rem;
      background: var(--panel);
    }

    form :global(input) {
      scroll-margin-bottom: 6rem;
    }
  }

  label.button {
    position: relative;
  }

  label.button:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
</style>
