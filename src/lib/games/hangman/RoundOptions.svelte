<script lang="ts">
  import { ALPHABET_IDS, alphabetFor } from '../../engine/alphabets';
  import { ALPHABET_NAMES } from '../../kit/alphabet-names';
  import type { RoundOptionsProps } from '../../kit/club';
  import { currentLanguage } from '../../languages/language';
  import { CATEGORIES, type Category } from './rules/setup';
  import { CATEGORY_NAMES } from './text';

  const { words, onchange }: RoundOptionsProps = $props();
  let category: Category = $state('animals');
  let language = $state(alphabetFor(currentLanguage()));

  $effect(() => onchange({ category, language }));
</script>

<label class="field">
  <span>Words</span>
  <select bind:value={category}>
    {#each CATEGORIES as id (id)}<option value={id}>{CATEGORY_NAMES[id]}</option>{/each}
  </select>
</label>
<label class="field">
  Language of the word
  <select bind:value={language}>
    {#each ALPHABET_IDS as id (id)}<option value={id}>{ALPHABET_NAMES[id]}</option>{/each}
  </select>
</label>
{#if words === 0}<p class="dim">To play with your own words, add them under Words.</p>{/if}
