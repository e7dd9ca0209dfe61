<!-- @component The clue, and a sign for each way. They stand around the hedgehog, over the picture. -->
<script lang="ts">
  import type { OverlayProps } from '../../../kit/game';
  import PadButton from '../../../kit/PadButton.svelte';
  import { BRANCHES, type Branch } from '../rules/forks';
  import { LEFT, RIGHT, UP } from '../rules/grid';
  import { isRevealed, type WordState } from '../rules/words';
  import { ARROWS, INTENTS } from './controls';

  const { view, hands }: OverlayProps<WordState> = $props();

  /** From these lengths on, a text is set smaller. */
  const LONG_CLUE = 36;
  const LONG_ANSWER = 14;

  const LABELS = {
    [LEFT]: (word: string) => `To the left: ${word}`,
    [UP]: (word: string) => `Straight on: ${word}`,
    [RIGHT]: (word: string) => `To the right: ${word}`,
  };

  const isLeaving = $derived(view.phase === 'walking' || view.phase === 'home');
  /** On the way, the pair that was just passed stays up, to be read once more. */
  const index = $derived(isLeaving ? view.at - 1 : view.at);
  const fork = $derived(view.forks[index]);
  const choice = $derived(view.choices[index]);
  const isAnswered = $derived(isLeaving || isRevealed(view));
  const wasRight = $derived(choice === fork?.rightWay);
  const isLong = $derived(!fork || fork.clue.length >= LONG_CLUE);
  const longestAnswer = $derived(
    Math.max(0, ...(fork?.signs ?? []).map(({ word }) => word.length)),
  );

  function lookOf(way: Branch): 'open' | 'taken' | 'right' | 'wrong' | 'gone' {
    if (isLeaving || !fork?.signs.some((sign) => sign.way === way)) return 'gone';
    if (choice === undefined) return 'open';
    if (way === choice) return isAnswered ? 'wrong' : 'taken';
    if (!isAnswered || way !== fork.rightWay) return 'gone';
    return view.goesOn ? 'taken' : 'right';
  }
</script>

<div class="over">
  <div class={['signposts', { wordy: longestAnswer >= LONG_ANSWER }]}>
    <div
      class={['clue', { long: isLong, known: fork && isAnswered && wasRight }]}
      aria-live={hands && 'polite'}
      aria-atomic="true"
    >
      {#if !fork}
        <p>Follow the right words home.</p>
      {:else}
        {#if isAnswered && !isLeaving}
          <p class="note">
            {view.rushed ? 'Too hasty! Read the signs first.' : 'A dead end. This is the pair:'}
          </p>
        {:else if isAnswered && wasRight}
          <p class="unseen">That is right.</p>
        {/if}
        <p dir="auto" translate="no">{fork.clue}</p>
        {#if isAnswered}<p class="answer" dir="auto" translate="no">{fork.word}</p>{/if}
        {#each isLeaving ? [] : fork.signs as { way, word } (way)}
          {#if !isAnswered || way === fork.rightWay}<p class="unseen">{LABELS[way](word)}</p>{/if}
        {/each}
      {/if}
    </div>

    <!-- The three stay from fork to fork, so that the one with the focus keeps it. -->
    {#each BRANCHES as way (way)}
      {const look = $derived(lookOf(way))}
      {const word = $derived(fork?.signs.find((sign) => sign.way === way)?.word ?? '')}
      <div class={['post', INTENTS[way], `is-${look}`]} inert={!hands || !word}>
        <PadButton
          aria-label={LABELS[way](word)}
          spent={look !== 'open' && look !== 'right'}
          onpress={() => hands?.press(INTENTS[way])}
          onrelease={() => hands?.release(INTENTS[way])}
        >
          <i>{look === 'wrong' ? '✕' : ARROWS[way]}</i>
          <bdi translate="no">{word}</bdi>
        </PadButton>
      </div>
    {/each}
  </div>
</div>

<style>
  .over {
    position: absolute;
    inset: 0;
    container-type: size;
    pointer-events: none;
  }

  /* The lane takes the top 12 %, and the hedgehog stands at 64 %. Long texts may cover either. */
  .signposts {
    --sign-size: clamp(1.05rem, 4.6cqmin, 1.75rem);

    display: grid;
    grid-template:
      '. . .' minmax(0, 13cqh)
      'clue clue clue' minmax(min-content, 1fr)
      'up up up' min-content
      '. . .' minmax(0, 27cqmin)
      'left . right' minmax(min-content, calc(36cqh - 9cqmin))
      / minmax(0, 1fr) clamp(0.4rem, 50cqw - 11rem, 18cqmin) minmax(0, 1fr);
    height: 100%;
    padding: 0 0.3rem 0.3rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
    text-align: center;
  }

  .wordy {
    --sign-size: clamp(0.875rem, 3.6cqmin, 1.35rem);
  }

  .clue {
    grid-area: clue;
    place-self: start center;
    min-width: min(100%, 60cqmin);
    max-width: min(100%, 44rem);
    margin-bottom: 0.3rem;
    padding: 0.35em 0.6em;
    border: 3px solid #7a3b12;
    border-radius: 12px;
    background: #fff4dc;
    box-shadow: 0 4px 14px #000a;
    color: #2a160e;
    font-size: clamp(1.15rem, 5.6cqmin, 2.1rem);
    font-weight: 700;
  }

  .clue.long {
    font-size: clamp(0.875rem, 3.8cqmin, 1.4rem);
    font-weight: 600;
  }

  .clue.known {
    border-color: #2b6431;
    background: #dcf8b8;
  }

  p {
    margin: 0;
  }

  .note {
    color: #8a2f12;
    font-size: clamp(0.75rem, 2.6cqmin, 1rem);
  }

  .answer {
    color: #17571f;
    font-size: var(--sign-size);
    font-weight: 800;
  }

  .post {
    --key-radius: 10px;
    --board: #6b3a17;
    --edge: #e0b078;
    --paint: #fff4dc;

    display: grid;
    align-self: start;
    min-width: min(46cqw, 36cqmin + 2rem);
    max-width: min(100%, 24rem);
    font-size: var(--sign-size);
    font-weight: 700;
    transition:
      opacity 120ms,
      scale 200ms cubic-bezier(0.3, 1.8, 0.6, 1);
  }

  .post :global(button) {
    display: flex;
    gap: 0.35em;
    min-height: max(44px, 10cqmin);
    padding: 0.25em 0.45em 0.4em;
    border-color: var(--edge);
    background: linear-gradient(#ffffff24, transparent) var(--board);
    box-shadow:
      inset 0 -4px #0005,
      0 4px 10px #000a;
    color: var(--paint);
    cursor: pointer;
    pointer-events: auto;
  }

  .left {
    grid-area: left;
    justify-self: end;
  }

  .up {
    grid-area: up;
    justify-self: center;
  }

  .right {
    grid-area: right;
    justify-self: start;
  }

  .right i {
    order: 1;
  }

  i {
    color: var(--edge);
    font-style: normal;
  }

  bdi {
    flex: 1;
    min-width: 0;
  }

  @media (hover: hover) {
    .is-open:hover {
      --board: #8a4d1f;
    }
  }

  .is-taken {
    --board: #ffc864;
    --edge: #7a3b12;
    --paint: #2a160e;
  }

  .is-right {
    --board: #a6e85a;
    --edge: #17571f;
    --paint: #12291f;
  }

  .is-wrong {
    --board: #4a1c22;
    --edge: #ff9d94;
  }

  .is-wrong bdi {
    text-decoration: line-through;
  }

  .is-gone {
    height: 0;
    opacity: 0;
    scale: 0.8;
    transition: none;
  }

  .is-gone :global(button) {
    pointer-events: none;
  }

  /* On a phone's side the longest texts leave no room for more. */
  @container (max-height: 19rem) {
    .wordy {
      --sign-size: 0.8rem;
    }

    .clue.long {
      font-size: 0.8rem;
    }
  }
</style>
