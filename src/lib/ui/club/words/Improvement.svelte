<!-- @component For a host: each pupil's first time against their last, on the same words of a list. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import Loading from '../Loading.svelte';
  import { detailsText } from '../texts';
  import { followProgress } from './report.svelte';
  import { improvementFile } from './sheet-files';
  import SheetDialog from './SheetDialog.svelte';
  import { shareText } from './texts';

  const { room, title, onclose }: { room: ClubRoom; title: string; onclose(): void } = $props();
  const progress = followProgress(
    () => room,
    () => title,
  );
  const pupils = $derived(
    progress.current?.members
      .filter(({ id, of }) => of > 0 || !room.members.find((member) => member.id === id)?.host)
      .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true })),
  );

  const signed = (change: number): string => (change > 0 ? `+${change}` : `${change}`);
</script>

<SheetDialog
  title="Who improved"
  subject={detailsText(room.club?.name, title)}
  file={pupils && (() => improvementFile(pupils))}
  {onclose}
>
  {#if pupils}
    <p class="dim">Right answers, of the words that each pupil has had in more than one round.</p>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scrolls" role="region" aria-label="Who improved" tabindex="0">
      <table class="sheet">
        <thead>
          <tr>
            <th scope="col" class="who">Name</th>
            <th scope="col">First time</th>
            <th scope="col">Last time</th>
            <th scope="col">Difference</th>
          </tr>
        </thead>
        <tbody>
          {#each pupils as { id, name, of, first, last } (id)}
            <tr>
              <th scope="row" class="who"><bdi translate="no">{name}</bdi></th>
              {#if of > 0}
                <td class="figure">{shareText(first, of)}</td>
                <td class="figure">{shareText(last, of)}</td>
                <td class={{ glow: last > first }}>{signed(last - first)}</td>
              {:else}
                <td colspan="3" class="dim">No word twice yet</td>
              {/if}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <Loading source={progress} />
  {/if}
</SheetDialog>

<style>
  table td.figure {
    padding-left: 0.75em;
    white-space: nowrap;
  }
</style>
