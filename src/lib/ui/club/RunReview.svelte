<script lang="ts">
  import { loadClubGame } from '../../client/club/games';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { LONGEST_TIMEOUT_MS, route, send } from '../../client/server/api';
  import type { Replay } from '../../engine/rules';
  import { hasWords } from '../../engine/words';
  import { findGame } from '../../games/catalog';
  import { aboutRun, scoreText } from '../../kit/about';
  import type { Game } from '../../kit/game';
  import ReviewScreen from '../review/ReviewScreen.svelte';

  interface Props {
    room: ClubRoom;
    game: string;
    id: string;
    name: string;
    /** If this page has it already. */
    known?: Replay;
    onclose(): void;
  }
  const { room, game, id, name, known, onclose }: Props = $props();
  const { about } = $derived(findGame(game)!);

  async function load(): Promise<{ game: Game; replay: Replay | null }> {
    const request = route('GET /runs/{id}', { key: room.key, params: { id } });
    const replay = known ?? (await send(request, LONGEST_TIMEOUT_MS)).replay;
    return { game: (await loadClubGame(game)).game, replay };
  }
</script>

<ReviewScreen {about} runId={id} {load} {onclose}>
  {#snippet heading({ replay })}<bdi translate="no">{name}</bdi>: {scoreText(
      aboutRun(about, hasWords(replay.setup)),
      replay.score,
    )}{/snippet}
</ReviewScreen>
