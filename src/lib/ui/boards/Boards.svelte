<script lang="ts">
  import { FOLLOW_NAME, roster } from '../../client/player/players.svelte';
  import { route } from '../../client/server/api';
  import { ServerResource } from '../../client/server/resource.svelte';
  import { hasDaily, type About } from '../../kit/about';
  import { dayOf } from '../../protocol/calendar';
  import type { Board } from '../../protocol/board-schemas';
  import type { BoardName } from '../play/modes';
  import BoardTable from './BoardTable.svelte';

  interface Props {
    about: About;
    /** The board to show until the visitor chooses another. */
    first?: BoardName;
    /** A run whose challengers get a table too. */
    source?: string;
    /** The day whose daily to show, if not today's. */
    day?: string;
    /** The all-time board, if the page reads it anyway. */
    allTime?: ServerResource<Board>;
  }
  const { about, first = 'all', source, day, allTime }: Props = $props();

  const dayText = (date: string): string =>
    new Date(date).toLocaleDateString('en', { day: 'numeric', month: 'short', timeZone: 'UTC' });

  let shown = $derived(first);
  const tabs = $derived(
    Object.entries({
      challengers: source && 'This link',
      all: 'All time',
      week: 'This week',
      daily:
        hasDaily(about) && (day && day < dayOf(Date.now()) ? `Daily, ${dayText(day)}` : 'Daily'),
    }).filter(([, label]) => label) as [BoardName, string][],
  );
  const shared = $derived(shown === 'all' ? allTime : undefined);
  const own = new ServerResource(() => {
    if (shared) return null;
    const key = roster.currentKey;
    return shown === 'challengers'
      ? route('GET /runs/{id}/table', { key, params: { id: source! }, query: {} })
      : route('GET /boards/{game}', {
          key,
          params: { game: about.id },
          query: { period: shown, day: shown === 'daily' ? day : undefined },
        });
  }, FOLLOW_NAME);
</script>

<div class="tabs" role="group" aria-label="Board">
  {#each tabs as [name, label] (name)}
    <button aria-pressed={name === shown} onclick={() => (shown = name)}>{label}</button>
  {/each}
</div>
<div><BoardTable {about} board={shared ?? own} /></div>

<style>
  .tabs {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  button {
    flex: auto;
    min-height: 44px;
    padding: 0 0.15rem;
    border: 0;
    background: none;
    color: var(--dim);
    font:
      600 0.8rem system-ui,
      sans-serif;
    cursor: pointer;
  }

  [aria-pressed='true'] {
    box-shadow: 0 2px var(--accent);
    color: var(--ink);
  }
</style>
