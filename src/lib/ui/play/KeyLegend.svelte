<script lang="ts">
  import { keyboardLayout } from '../../client/device/keyboard.svelte';
  import { settings } from '../../client/device/settings.svelte';
  import { keyLabel } from '../../client/input/key-names';
  import type { Session } from '../../client/play/session.svelte';
  import { hasOneAttempt } from '../../client/run/request';
  import { alphabetFor, type Alphabet } from '../../engine/alphabets';
  import type { Intent } from '../../kit/controls';
  import type { Game } from '../../kit/game';
  import { currentLanguage } from '../../languages/language';

  // @wc-ignore
  const LETTERS: Record<Alphabet, string> = { en: 'A–Z', mk: 'А–Ш', de: 'A–Z Ä Ö Ü' };

  interface Props {
    game: Game;
    /** Without it, the legend says only what holds for every run of the game. */
    session?: Session;
  }
  const { game, session }: Props = $props();
  const intents = $derived(Object.entries(game.controls.intents) as [Intent, string][]);
  const match = $derived(session?.underWay ? session.match : null);
  const pauseKey = $derived(game.controls.typesSpaces ? 'Escape' : 'Space');
  /** A list of words may need any letters. */
  const knowsLetters = $derived(session && !game.controls.readKey);

  function alphabet(): Alphabet {
    if (match) return game.controls.alphabetOf?.(match.view) ?? 'en';
    const options: { language?: string } = game.optionsIn?.(currentLanguage()) ?? {};
    return alphabetFor(options.language);
  }
</script>

{#snippet key(code: string)}<kbd translate="no">{keyLabel(code, keyboardLayout())}</kbd>{/snippet}

<ul class="row dim small" aria-label="Keys">
  {#if game.controls.letters}
    <li>
      <kbd translate="no">{knowsLetters ? LETTERS[alphabet()] : 'Letters'}</kbd>
      {game.controls.letters}
    </li>
  {/if}
  {#if game.controls.pointer}<li><kbd translate="no">Mouse</kbd> {game.controls.pointer}</li>{/if}
  {#each intents as [intent, label] (intent)}
    <li>
      {#each settings.keys[intent] as code (code)}{@render key(code)}{/each}
      {label}
    </li>
  {/each}
  {#if match?.pausable ?? game.rules.clock === 'pausable'}<li>
      {@render key(pauseKey)} Pause
    </li>{/if}
  {#if session && !hasOneAttempt(session.request)}<li>{@render key('F2')} Restart</li>{/if}
</ul>
<p class="dim small">{game.controls.touchHint}</p>

<style>
  ul {
    gap: 0.4rem 1rem;
  }

  kbd + kbd {
    margin-left: 0.2rem;
  }

  p {
    display: none;
  }

  @media (pointer: coarse) {
    ul {
      display: none;
    }

    p {
      display: block;
    }
  }
</style>
