<script lang="ts" module>
  import { CATEGORIES, LENGTHS, type Options } from './rules/setup';

  /** Module state, so that the form keeps the player's choice from one run to the next. */
  const choice: Options = $state({ category: 'animals', length: 6 });
</script>

<script lang="ts">
  import type { Starter } from '../../kit/game';
  import { TUNINGS } from './rules/tuning';
  import { secondsFor } from './rules/view';
  import { rules } from './rules';
  import { CATEGORY_NAMES } from './text';

  const { play, practise }: Starter = $props();
  const seconds = $derived(secondsFor(choice.length, TUNINGS[rules.version]!));
</script>

<fieldset>
  <legend class="dim">
    {choice.category === 'finki' ? 'Category · computing and student life' : 'Category'}
  </legend>
  {#each CATEGORIES as value (value)}
    <label class="button">
      <input type="radio" name="category" {value} bind:group={choice.category} />
      {CATEGORY_NAMES[value]}
    </label>
  {/each}
</fieldset>
<fieldset>
  <legend class="dim">Letters · {seconds} seconds</legend>
  {#each LENGTHS as value (value)}
    <label class="button">
      <input type="radio" name="length" {value} bind:group={choice.length} />
      {value}
    </label>
  {/each}
</fieldset>
<div class="row">
  <button class="button primary" onclick={() => play({ ...choice })}>Play</button>
  <button class="button" onclick={() => practise({ ...choice })}>Practice</button>
</div>

<style>
  fieldset {
    display: flex;
    gap: 0.35rem;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  legend {
    margin-bottom: 0.25rem;
    font-size: 0.85rem;
  }

  label {
    position: relative;
    flex: auto;
    padding: 0 0.4rem;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--shade);
    box-shadow: inset 0 -4px var(--accent);
    color: var(--accent);
  }

  /* The radio button covers its label, so that its focus ring goes round the whole. */
  input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  .primary {
    flex: 1;
  }
</style>
