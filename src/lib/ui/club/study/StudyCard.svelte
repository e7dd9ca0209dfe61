<!-- @component The lists that a member may practise, each with the games that can play it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { loadWordGames, type WordGame } from '../../../client/club/games';
  import type { StudyChoice } from '../../../client/club/study-controller.svelte';
  import type { StudyList, StudyLists } from '../../../client/club/study-lists.svelte';
  import { randomHex } from '../../../client/device/random';
  import { deal } from '../../../engine/deal';
  import { plural } from '../../../languages/plural';

  interface Props {
    lists: StudyLists;
    onstudy(choice: StudyChoice): void;
  }
  const { lists, onstudy }: Props = $props();
  let modes: WordGame[] = $state.raw([]);
  let failed = $state(false);

  // All are fetched now, so that each plays if the network goes.
  onMount(() => {
    loadWordGames().then(
      (loaded) => (modes = loaded),
      () => (failed = true),
    );
  });

  const canPlay = ({ game }: WordGame, { entries }: StudyList): boolean =>
    'setup' in deal({ seed: randomHex(), words: entries }, game.dealPractice);
</script>

<section class="card stack">
  <h2>Practise your words</h2>
  <ul class="lines">
    {#each lists.lists as list (list.title)}
      {const { title, entries } = $derived(list)}
      {const missed = $derived(entries.filter(({ outcome }) => outcome === 'wrong').length)}
      <li class="wraps">
        <span>
          <b><bdi translate="no">{title}</bdi></b>
          <small>{plural(entries.length, ['# word', '# words'])}</small>
          {#if missed > 0}
            <small>
              {plural(missed, ['# missed word comes first.', '# missed words come first.'])}
            </small>
          {/if}
        </span>
        <span class="games" role="group" aria-label={title}>
          {#each modes.filter((mode) => canPlay(mode, list)) as mode (mode.about.id)}
            <button class="button" onclick={() => onstudy({ lists, title, mode })}>
              {mode.about.title}
            </button>
          {/each}
        </span>
      </li>
    {/each}
  </ul>
  {#if failed}
    <p class="problem" role="alert">The game did not load. Check your connection.</p>
    <p><button class="button" onclick={() => location.reload()}>Try again</button></p>
  {/if}
</section>

<style>
  .games {
    display: flex;
    flex: 0 1 24rem;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  .games .button {
    flex: auto;
    padding-inline: 0.6rem;
  }
</style>
