<script lang="ts">
  import { untrack } from 'svelte';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { WordDraft } from '../../client/club/word-draft.svelte';
  import { readWordFile } from '../../client/club/word-file';
  import { route, send } from '../../client/server/api';
  import { wordGameTitles } from '../../games/catalog';
  import { plural } from '../../languages/plural';
  import { MAX_WORDS } from '../../engine/words';
  import { MAX_WORD_LIST_LENGTH } from '../../protocol/club-limits';
  import type { WordList } from '../../protocol/club-schemas';
  import Confirm from '../widgets/Confirm.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';
  import WordsPreview from './WordsPreview.svelte';

  /** A workbook may have pictures in it. */
  const MAX_FILE_BYTES = 20_000_000;
  const tooLong = (): string =>
    `That is far more than ${MAX_WORDS} words. Shorten it, and try again.`;

  const { room, stored }: { room: ClubRoom; stored: WordList } = $props();
  const draft = untrack(() => new WordDraft(room.you!.id, stored));
  const saving = new Action({ invalid_request: tooLong(), too_large: tooLong() });
  let hasSaved = $state(false);
  let asking = $state(false);
  let opening = $state(false);
  let fileProblem = $state('');
  let sheet: string | undefined = $state();

  async function save(): Promise<void> {
    const body = draft.request;
    draft.markSaved(body, await send(route('PUT /clubs/{code}/words', { ...room.asker, body })));
    [hasSaved, fileProblem] = [true, ''];
    void room.refresh();
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (draft.wouldWipe) asking = true;
    else void saving.run(save);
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
    draft.replace(read.text);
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

<form class="stack" {onsubmit}>
  <label class="labelled">
    Paste a list, or drop a file here
    <textarea
      rows="7"
      spellcheck="false"
      placeholder="Giraffe = It has a long neck"
      bind:value={() => draft.text, (text) => draft.edit(text)}></textarea>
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
  {#if sheet && draft.isUnsaved}
    <p class="dim">Only the sheet <bdi translate="no">{sheet}</bdi> was read.</p>
  {/if}
  {#if draft.table.rows.length > 0}<WordsPreview {draft} />{/if}
  <div class="row">
    {#if draft.isUnsaved}
      <button class="button" type="button" onclick={discard}>Discard the changes</button>
    {/if}
    <button class="button primary" aria-disabled={saving.busy}>Save the list</button>
  </div>
</form>
<Problem text={saving.problem} />
{#if hasSaved && !draft.isUnsaved}
  <p role="status">
    {plural(draft.savedCount, ['The club now has # word.', 'The club now has # words.'])}
  </p>
  {#if draft.savedCount > 0}
    <p class="dim">
      To use them, press New round under Play, and choose {wordGameTitles().join(', ')}.
    </p>
  {/if}
{/if}

{#if asking}
  <Confirm
    question="Delete the club's words?"
    detail="The new list has no word that can be played, so the club would have none."
    yes="Delete them"
    no="Keep them"
    {onanswer}
  />
{/if}

<style>
  label.button {
    position: relative;
  }

  label.button:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
</style>
