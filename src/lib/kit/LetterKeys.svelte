<!-- @component An alphabet as on-screen keys, since a phone's own give no key events. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Alphabet } from '../engine/alphabets';
  import { KEY_ROWS } from './key-rows';
  import PadButton from './PadButton.svelte';

  interface Props {
    alphabet?: Alphabet;
    /** Keys that the alphabet lacks. They stand above it. */
    extra?: string;
    /** Given the letter's code point, as `Hands.type` takes it. */
    ontype(letter: number): void;
    /**
     * Letters that have been used or await an answer, such as `{ E: 'right' }`. Their keys do
     * nothing.
     */
    marks?: Partial<Record<string, 'right' | 'wrong' | 'pending'>>;
    /** One more key, three letters wide, for the end of the last row. */
    children?: Snippet;
  }

  const { alphabet = 'en', extra = '', ontype, marks = {}, children }: Props = $props();

  const LABELS = {
    right: (letter: string) => `${letter}, right`,
    wrong: (letter: string) => `${letter}, wrong`,
    pending: (letter: string) => `${letter}, pending`,
  };

  const columns = $derived(KEY_ROWS[alphabet][0].length);
  const rows = $derived([
    ...(extra.match(RegExp(`.{1,${columns}}`, 'g')) ?? []),
    ...KEY_ROWS[alphabet],
  ]);
</script>

<div class="keys" role="group" aria-label="Letters" translate="no" style:--columns={columns}>
  {#each rows as row (row)}
    <div class="tier">
      {#each row as letter (letter)}
        <PadButton
          class={marks[letter]}
          aria-label={marks[letter] && LABELS[marks[letter]](letter)}
          spent={marks[letter] !== undefined}
          onpress={() => ontype(letter.charCodeAt(0))}
        >
          {letter}
        </PadButton>
      {/each}
      {#if row === rows.at(-1)}{@render children?.()}{/if}
    </div>
  {/each}
</div>

<style>
  .keys {
    --key-radius: 8px;
    /* Twelve keys must each be 24 px wide on the narrowest phone. */
    --gap: clamp(2px, 100vw - 340px, 3px);
    display: grid;
    gap: calc(2 * var(--gap));
    width: 560px;
    max-width: 100%;
    margin-inline: auto;
    font: clamp(0.8rem, 4vmin, 1rem) var(--display);
    touch-action: none;
  }

  .tier {
    display: grid;
    grid: clamp(44px, 7dvh, 58px) / auto-flow calc(
        (100% + var(--gap)) / var(--columns) - var(--gap)
      );
    gap: var(--gap);
    justify-content: center;
  }

  .tier :global(button) {
    position: relative;
  }

  /* The gaps belong to the keys, so that no tap falls between two. */
  .tier :global(button::before) {
    content: '';
    position: absolute;
    inset: calc(-2px - var(--gap)) calc(-2px - var(--gap) / 2);
  }

  .tier :global(:is(.right, .wrong)) {
    border-color: var(--line);
    background: none;
    box-shadow: none;
    color: var(--dim);
  }

  .tier :global(.pending) {
    border-style: dashed;
    background: none;
    color: var(--accent);
  }

  .tier :global(.right) {
    border-color: currentColor;
    color: #7dffa8;
  }

  .tier :global(:is(.right, .wrong)::after) {
    content: '✕';
    position: absolute;
    bottom: 1px;
    font: bold 12px / 1 sans-serif;
  }

  .tier :global(.right::after) {
    content: '✓';
  }
</style>
