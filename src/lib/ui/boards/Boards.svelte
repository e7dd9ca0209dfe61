<!-- @component The top five of each of a game's boards, for the panel beside the game. -->
<script lang="ts">
  import { FOLLOW_NAME, roster } from '../../client/player/players.svelte';
  import { keepFresh } from '../../client/server/keep-fresh.svelte';
  import { ServerResource } from '../../client/server/resource.svelte';
  import type { About } from '../../kit/about';
  import { dateText } from '../../languages/dates';
  import type { Board } from '../../protocol/board-schemas';
  import { dayOf } from '../../protocol/calendar';
  import BoardTable from './BoardTable.svelte';
  import BoardTabs from './BoardTabs.svelte';
  import { boardAddress, boardRequest, type BoardName } from './choice';

  interface Props {
    about: About;
    /** The board to show until the visitor chooses another. */
    first?: BoardName;
    /** A run whose challenge gets a table too. */
    source?: string;
    /** The day whose daily to show, if not today's. */
    day?: string;
    /** The all-time board, if the page reads it anyway. */
    allTime?: ServerResource<Board>;
  }
  const { about, first = 'all', source, day, allTime }: Props = $props();

  let shown = $derived(first);
  const choice = $derived({ board: shown, link: source, day: shown === 'daily' ? day : undefined });
  const daily = $derived(
    day && day < dayOf(Date.now())
      ? `Daily, ${dateText(day, { day: 'numeric', month: 'short', timeZone: 'UTC' })}`
      : undefined,
  );
  const shared = $derived(shown === 'all' ? allTime : undefined);
  const own = new ServerResource(
    () => (shared ? null : boardRequest(about.id, roster.currentKey, choice)),
    FOLLOW_NAME,
  );
  const board = $derived(shared ?? own);
  keepFresh(own, () => shown === 'challengers');
</script>

<BoardTabs
  {about}
  {shown}
  linked={!!source}
  labels={{ daily }}
  onchoose={(name) => (shown = name)}
/>
<div><BoardTable {about} {board} showsOwnPlace /></div>
<p class="row"><a href={boardAddress(about.id, choice)}>More scores</a></p>
