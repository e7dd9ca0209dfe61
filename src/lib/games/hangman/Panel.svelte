<!-- @component The letters and Hint, and the blackboard in words for a screen reader. -->
<script lang="ts">
  import type { PanelProps } from '../../kit/game';
  import LetterKeys from '../../kit/LetterKeys.svelte';
  import PadButton from '../../kit/PadButton.svelte';
  import { plural } from '../../languages/plural';
  import { isUsed } from './controls';
  import { HINT } from './rules/state';
  import type { View } from './rules/view';
  import { CATEGORY_NAMES, spell } from './text';

  /** The only times that a screen reader announces: every second would drown out the guesses. */
  const WARNING_SECONDS = [10, 30];

  const { view, hands }: PanelProps<View, unknown> = $props();

  const mark = <Mark,>(letters: string, as: Mark): [string, Mark][] =>
    [...letters].map((letter) => [letter, as]);

  // The view is new on every frame; these strings change only with a guess.
  const { pattern, wrong, lives, language, clue } = $derived(view);
  const pending = $derived(String.fromCharCode(...(view.pending ?? [])));
  const marks = $derived(
    Object.fromEntries([
      ...mark(pending, 'pending' as const),
      ...mark(pattern, 'right' as const),
      ...mark(wrong, 'wrong' as const),
    ]),
  );
  const warning = $derived(WARNING_SECONDS.find((seconds) => view.secondsLeft < seconds));

  function askForHint(): void {
    hands.press('extra');
    hands.release('extra');
  }

  function onkeydown({ key, code, ctrlKey, metaKey, altKey, target }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey || (target as Element).closest('dialog')) return;
    if (key === '1' || code === 'Digit1') askForHint();
  }
</script>

<svelte:window {onkeydown} />

<div class="unseen">
  <p>
    {plural(pattern.length, ['{0}, # letter.', '{0}, # letters.'], CATEGORY_NAMES[view.category])}
  </p>
  <p role="status">
    {#if wrong}
      {spell(pattern)}. Wrong letters: {spell(wrong)}. Lives: {lives}.
    {:else}
      {spell(pattern)}. Wrong letters: none. Lives: {lives}.
    {/if}
  </p>
  <p role="timer">Seconds left: {view.secondsLeft}.</p>
  <p role="status">{warning ? `Under ${warning} seconds.` : ''}</p>
</div>

<div class="desk">
  {#if clue}<p class="clue"><b>Clue:</b> <bdi translate="no">{clue}</bdi></p>{/if}
  <LetterKeys alphabet={language} {marks} ontype={(letter) => hands.type(letter)}>
    <PadButton class="hint" aria-keyshortcuts="1" spent={isUsed(view, HINT)} onpress={askForHint}>
      <span>
        <kbd translate="no" aria-hidden="true">1</kbd>
        {view.hintUsed ? 'Hint used' : 'Hint: 10 points'}
      </span>
    </PadButton>
  </LetterKeys>
</div>

<style>
  .clue {
    margin: 0 0 0.35rem;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }

  .clue b {
    color: var(--accent);
  }

  .desk :global(.hint) {
    grid-column: span 3;
    font:
      600 0.75rem/1.1 system-ui,
      sans-serif;
  }

  .desk :global(.hint[aria-disabled]) {
    border-color: var(--line);
    background: none;
    box-shadow: none;
    color: var(--dim);
  }

  @media (orientation: landscape) {
    .desk {
      width: 25rem;
      max-width: 100%;
      padding: 5px;
    }
  }

  @media (pointer: coarse) {
    kbd {
      display: none;
    }
  }
</style>
