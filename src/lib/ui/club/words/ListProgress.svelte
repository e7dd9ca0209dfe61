<!-- @component For a host: how the class did at each word of a list, the first time and the last. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import Improvement from './Improvement.svelte';
  import { followProgress } from './report.svelte';
  import { shareText } from './texts';

  const { room, title }: { room: ClubRoom; title: string } = $props();
  const progress = followProgress(
    () => room,
    () => title,
  );
  const words = $derived(progress.current?.words.filter(({ of }) => of > 0) ?? []);
  let isComparing = $state(false);
</script>

{#if words.length > 0}
  <section class="card stack">
    <h2>How the class did</h2>
    <p class="dim">How many had each word right, of those who reached it in a round.</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scrolls" role="region" aria-label="How the class did" tabindex="0">
      <table class="sheet">
        <thead>
          <tr>
            <th scope="col" class="who">Word</th>
            <th scope="col">First time</th>
            <th scope="col">Last time</th>
          </tr>
        </thead>
        <tbody>
          {#each words as { word, of, first, last } (word)}
            <tr>
              <th scope="row" class="who"><bdi translate="no">{word}</bdi></th>
              <td>{shareText(first, of)}</td>
              <td>{last === undefined ? '–' : shareText(last, of)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
    {#if words.some(({ last }) => last !== undefined)}
      <button class="button" onclick={() => (isComparing = true)}>Who improved</button>
    {/if}
  </section>
{/if}

{#if isComparing}<Improvement {room} {title} onclose={() => (isComparing = false)} />{/if}

<style>
  .scrolls {
    max-height: 24rem;
  }

  td {
    white-space: nowrap;
  }
</style>
