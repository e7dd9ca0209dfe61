<!-- @component Takes a seat by a card or a one-use code. A card in a link needs no press. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import {
    dismissGuests,
    lookUpCode,
    ownKey,
    seatInLink,
    takeCardSeat,
  } from '../../../client/club/seat-card';
  import { backUpPlayers } from '../../../client/player/backup';
  import { markActive, roster, switchPlayer } from '../../../client/player/players.svelte';
  import { route, send } from '../../../client/server/api';
  import { clubPath } from '../../../protocol/club-code';
  import type { FoundCode } from '../../../protocol/club-schemas';
  import { Action } from '../action.svelte';
  import Problem from '../Problem.svelte';
  import TextField from '../TextField.svelte';

  interface Props {
    club: string;
    linked?: string;
    onseated(): Promise<void> | void;
  }
  const { club, linked = '', onseated }: Props = $props();
  const action = new Action();
  let typed = $state(untrack(() => linked));
  /** A seat that is taken only after a word of warning, and the code that it was found by. */
  let asked: (FoundCode & { typed: string }) | undefined = $state.raw();
  const warning = $derived(asked?.typed === typed ? asked : undefined);
  let isOpening = $state(untrack(() => !!linked));

  async function takeOnce({ code, you }: FoundCode): Promise<void> {
    const key = ownKey();
    // The warning was about the current player's seat, and no other is given up.
    const body = { seat: seatInLink(typed) ?? typed, replace: !!you && key === roster.currentKey };
    await send(route('POST /clubs/{code}/members', { key, params: { code }, body }));
    switchPlayer(key);
    markActive(key);
    void backUpPlayers();
  }

  async function take(): Promise<void> {
    const found = warning ?? (await lookUpCode(typed, club));
    const { you, seat } = found;
    // A host may only be trying a pupil's card. A link alone must not use up a one-use code.
    const needsWarning = !seat!.isYours && (seat!.isCard ? you?.host : you || isOpening);
    if (needsWarning && !warning) return void (asked = { ...found, typed });
    await (seat!.isCard ? takeCardSeat(typed, found) : takeOnce(found));
    if (!location.pathname.startsWith(clubPath(found.code))) {
      await goto(clubPath(found.code), { replaceState: true });
    }
    await onseated();
  }

  async function open(): Promise<void> {
    await action.run(take);
    // Whoever has just scanned a card must not be left in the last pupil's seat.
    if (action.problem) await dismissGuests().catch(console.warn);
    isOpening = false;
  }

  onMount(() => void (linked && open()));
</script>

{#if isOpening}
  <p role="status">Loading…</p>
{:else if warning?.you?.host && !warning.seat?.isCard}
  <p role="alert">You are a host here. A seat link is for the member's own device.</p>
{:else}
  <form class="stack" onsubmit={action.submits(take)}>
    {#if warning?.seat?.isCard}
      <p role="alert">
        You are a host here. This card takes the seat of <bdi translate="no">
          {warning.seat.name}
        </bdi>, from any device that has it.
      </p>
    {:else if warning?.you}
      <p role="alert">
        You are already in this club as <bdi translate="no">{warning.you.name}</bdi>. Unless that
        name has a card, taking another seat deletes it and its results.
      </p>
    {:else if !warning}
      <p class="dim">
        Type the code on your card. If you have none, your host can make you a seat code.
      </p>
    {/if}
    <div class="labelled">
      <TextField
        label="Seat code"
        maxlength={200}
        autocapitalize="characters"
        spellcheck="false"
        bind:value={typed}
      />
    </div>
    <button class="button primary" aria-disabled={action.busy}>Take my seat</button>
    <Problem text={action.problem} />
  </form>
{/if}
