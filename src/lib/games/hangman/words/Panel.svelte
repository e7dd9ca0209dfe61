<!-- @component The clue, the letters and Hint, and the blackboard in words for a screen reader. -->
<script lang="ts">
  import type { PanelProps } from '../../../kit/game';
  import { plural } from '../../../languages/plural';
  import Desk from '../Desk.svelte';
  import { HINT } from '../rules/state';
  import type { View } from '../rules/word-view';
  import { spell } from '../text';
  import { isUsed, unansweredIn, type Live } from './controls';
  import { asksToGoOn, lengthShown, shownIn } from './shown';
  import { spellOut } from './text';

  const { view, live, hands }: PanelProps<View, Live> = $props();

  // The view is new on every frame; these change only with a guess.
  const { number, clue, pattern, right, wrong, lives, word, outcome } = $derived(shownIn(view));
  const { count, calm } = $derived(view);
  const { alphabet, extra } = $derived(view.keys);
  const waits = $derived(asksToGoOn(view));
  const pending = $derived(String.fromCharCode(...unansweredIn(view, live)));
  const missed = $derived(!outcome && view.last?.outcome !== 'won' ? view.last : undefined);
  const length = $derived(lengthShown(pattern, right));

  function hintLabel(): string {
    if (waits) return 'Go on';
    if (view.hintUsed) return 'Hint used';
    return calm ? 'Hint' : 'Hint: 30 points';
  }
</script>

<Desk
  {hands}
  {alphabet}
  {extra}
  tried={waits ? undefined : { right, wrong, pending }}
  hint={{ label: hintLabel(), spent: !waits && (isUsed(view, live, HINT) || length === 1) }}
  secondsLeft={calm || outcome || view.paused ? undefined : view.secondsLeft}
>
  {#if missed}
    <p class="missed">
      <b>Missed:</b>
      <bdi translate="no">{missed.word}</bdi>
      {#if missed.clue}= <bdi translate="no">{missed.clue}</bdi>{/if}
    </p>
  {/if}
  <div role="status">
    <p class="unseen">
      {plural(length, ['Word {0} of {1}, # letter.', 'Word {0} of {1}, # letters.'], number, count)}
    </p>
    {#if clue}<p class="clue"><b>Clue:</b> <bdi translate="no">{clue}</bdi></p>{/if}
  </div>
  <p class="unseen" role="status">
    {#if word && outcome === 'won'}
      Right: {word}.
    {:else if word}
      The word was {word}: {spellOut(word)}.
    {:else if wrong}
      {spellOut(pattern)}. Wrong letters: {spell(wrong)}. Lives: {lives}.
    {:else}
      {spellOut(pattern)}. Wrong letters: none. Lives: {lives}.
    {/if}
  </p>
  <div role="status">
    {#if waits}<p class="clue"><b>The time ran out. Press any letter to go on.</b></p>{/if}
  </div>
</Desk>

<style>
  .missed {
    overflow: hidden;
    margin: 0 0 0.2rem;
    font-size: 0.8rem;
    line-height: 1.3;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .missed b {
    color: #ffa3ae;
  }
</style>
