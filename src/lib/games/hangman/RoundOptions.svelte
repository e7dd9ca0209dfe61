<script lang="ts">
  import { untrack } from 'svelte';
  import { ALPHABET_IDS, alphabetFor } from '../../engine/alphabets';
  import { ALPHABET_NAMES } from '../../kit/alphabet-names';
  import type { RoundOptionsProps } from '../../kit/club';
  import { currentLanguage } from '../../languages/language';
  import { plural } from '../../languages/plural';
  import { CATEGORIES } from './rules/setup';
  import { CATEGORY_NAMES } from './text';

  const { words, onchange }: RoundOptionsProps = $props();
  let source = $state(untrack(() => words) > 0 ? 'club' : 'animals');
  let language = $state(alphabetFor(currentLanguage()));
  const fromClub = $derived(source === 'club' || source === 'list');

  $effect(() => {
    onchange(
      fromClub ? { category: 'club', list: source === 'list' } : { category: source, language },
    );
  });
</script>

<label class="field">
  <span>Words</span>
  <select bind:value={source}>
    {#if words > 0}
      <option value="club">One word of the club's</option>
      <option value="list">
        {plural(words, ["The club's list: # word", "The club's list: # words"])}
      </option>
    {/if}
    {#each CATEGORIES as category (category)}
      <option value={category}>{CATEGORY_NAMES[category]}</option>
    {/each}
  </select>
</label>
{#if !fromClub}
  <label class="field">
    Language of the word
    <select bind:value={language}>
      {#each ALPHABET_IDS as id (id)}<option value={id}>{ALPHABET_NAMES[id]}</option>{/each}
    </select>
  </label>
{/if}
{#if words === 0}<p class="dim">To play with your own words, add them under Words.</p>{/if}
