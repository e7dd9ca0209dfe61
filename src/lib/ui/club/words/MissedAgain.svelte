<!-- @component Sets a round of the words that were missed in another, live or as homework. -->
<script lang="ts">
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { missedAsHomework, missedLive } from '../../../client/club/round-requests';
  import { route, send } from '../../../client/server/api';
  import type { NewRound, Round } from '../../../protocol/club-schemas';
  import { Action } from '../action.svelte';
  import Problem from '../Problem.svelte';
  import { momentText } from '../texts';

  interface Props {
    room: ClubRoom;
    round: Round;
    /** How many words were missed. */
    missed: number;
    onlive?(): void;
  }
  const { room, round, missed, onlive }: Props = $props();
  const setting = new Action();
  const homework = $derived(
    room.club?.rounds.find(
      ({ missedIn, seconds, cancelled, closesAt }) =>
        missedIn === round.id && !seconds && !cancelled && room.now < Date.parse(closesAt),
    ),
  );

  const set = (body: NewRound): Promise<void> =>
    setting.run(async () => {
      await send(route('POST /clubs/{code}/rounds', { ...room.asker, body }));
      if (body.seconds) onlive?.();
      await room.refresh();
    });
</script>

{#if missed > 0}
  <button
    class="button highlighted"
    aria-disabled={setting.busy}
    onclick={() => set(missedLive(round, missed))}
  >
    Again with the missed words
  </button>
  <!-- It stays, so that the focus does. -->
  <button
    class="button"
    aria-disabled={setting.busy || !!homework}
    onclick={() => homework || set(missedAsHomework(round, room.exactNow))}
  >
    Missed words as homework
  </button>
  <div role="status">
    {#if homework}<span>
        The missed words are homework until {momentText(homework.closesAt)}.
      </span>{/if}
  </div>
  <Problem text={setting.problem} />
{/if}

<style>
  div {
    display: contents;
  }

  span {
    flex-basis: 100%;
    text-align: center;
  }
</style>
