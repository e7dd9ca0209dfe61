<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { LONGEST_CLUE, LONGEST_WORD, SHORTEST_WORD } from '../../games/hangman/rules/setup';
  import { plural } from '../../languages/plural';
  import { MAX_WORD_LIST_LENGTH, MAX_WORDS } from '../../protocol/club-limits';
  import type { SkipReason, WordList } from '../../protocol/club-schemas';
  import { Action } from './action.svelte';
  import Loading from './Loading.svelte';
  import Problem from './Problem.svelte';

  const REASONS: Record<SkipReason, string> = {
    not_letters: 'It has a space, a digit or a sign in it.',
    no_alphabet: 'Its letters are not all English, German or Macedonian.',
    too_short: `It has fewer than ${SHORTEST_WORD} letters.`,
    too_long: `It has more than ${LONGEST_WORD} letters.`,
    clue_too_long: `Its clue has more than ${LONGEST_CLUE} characters.`,
    duplicate: 'It is in the list already.',
    too_many: `A list has at most ${MAX_WORDS} words.`,
  };
  const TOO_LONG = `That is far more than ${MAX_WORDS} words. Shorten it, and try again.`;

  const { room }: { room: ClubRoom } = $props();
  const saving = new Action({ invalid_request: TOO_LONG, too_large: TOO_LONG });
  let text: string | undefined = $state();
  let saved: WordList | undefined = $state.raw();
  const stored = new ServerResource(() => route('GET /clubs/{code}/words', room.asker), {
    onReply: (list) => (text ??= textOf(list)),
  });

  const textOf = ({ words, clues }: WordList): string =>
    words.map((word) => (clues[word] ? `${word} = ${clues[word]}` : word)).join('\n');

  async function save(): Promise<void> {
    saved = await send(route('PUT /clubs/{code}/words', { ...room.asker, body: { text: text! } }));
    void room.refresh();
  }

  async function open(file?: File): Promise<void> {
    if (!file) return;
    saved = undefined;
    // A character takes up to four bytes.
    if (file.size > 4 * MAX_WORD_LIST_LENGTH) return void (saving.problem = TOO_LONG);
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
      saving.problem = '';
    } catch {
      saving.problem =
        'That is not a UTF-8 text file. Save it as “CSV UTF-8”, or copy its words and paste them here.';
    }
  }

  function ondrop(event: DragEvent): void {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

<section class="card stack">
  <h2>Your words for Hangman</h2>
  {#if text === undefined}
    <Loading source={stored} />
  {:else}
    <form class="stack" onsubmit={saving.submits(save)}>
      <label class="labelled">
        Paste a list, or drop a file here
        <textarea
          rows="10"
          spellcheck="false"
          placeholder="Giraffe = It has a long neck"
          bind:value={text}
          oninput={() => (saved = undefined)}></textarea>
      </label>
      <p class="dim">
        Put each word on a line, or part them with commas. A clue can follow an equals sign. Only
        hosts see the list.
      </p>
      <div class="row">
        <label class="button">
          Open a file
          <input
            class="unseen"
            type="file"
            accept=".txt,.csv,.tsv,text/*"
            onchange={({ currentTarget }) => open(currentTarget.files?.[0])}
          />
        </label>
        <button class="button primary" aria-disabled={saving.busy}>Save the list</button>
      </div>
    </form>
    <Problem text={saving.problem} />
  {/if}
  {#if saved}
    <p role="status">
      {plural(saved.words.length, ['The club now has # word.', 'The club now has # words.'])}
    </p>
    {#if saved.words.length > 0}<p class="dim">
        To use them, press New round under Play, and choose Hangman.
      </p>{/if}
    {#if saved.skipped.length > 0}
      <h3>Skipped: {saved.skipped.length}</h3>
      <ul class="lines" aria-label="Skipped">
        {#each saved.skipped.slice(0, MAX_WORDS) as { text: skipped, reason }, index (index)}
          <li><span><bdi translate="no">{skipped}</bdi><small>{REASONS[reason]}</small></span></li>
        {/each}
      </ul>
    {/if}
  {/if}
</section>

<style>
  label.button {
    position: relative;
  }

  label.button:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
</style>
