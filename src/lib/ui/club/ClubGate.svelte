<!-- @component Opens the club that the address names. Its children are for members alone. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from 'svelte';
  import { goto, replaceState } from '$app/navigation';
  import { page } from '$app/state';
  import { ClubRoom } from '../../client/club/room.svelte';
  import { keepGuest, leaveSeat, seatInLink } from '../../client/club/seat-card';
  import { keepScreenAwake } from '../../client/device/wake-lock';
  import { findPlayer, roster } from '../../client/player/players.svelte';
  import type { Speaker } from '../../languages/speaker';
  import { cleanCode, clubPath } from '../../protocol/club-code';
  import Page from '../layout/Page.svelte';
  import { Action } from './action.svelte';
  import './club.css';
  import JoinForm from './JoinForm.svelte';
  import OwnClubs from './OwnClubs.svelte';
  import Problem from './Problem.svelte';
  import { setLeaveSeat } from './seats/leaving';
  import SeatForm from './seats/SeatForm.svelte';

  const { children }: { children: Snippet<[ClubRoom]> } = $props();
  const { say } = $derived(page.data.speaker as Speaker);
  const linked = $derived(cleanCode(page.params.code ?? ''));
  /** Set while the page asks for a seat's code, which a link may have brought. */
  let arrival: { seat: string; hasLeft?: true } | undefined = $state.raw();
  const linkedSeat = $derived(seatInLink(page.url.hash));
  const leaving = new Action();
  /** No club is open meanwhile: with a former code, each pupil's request would count as a guess. */
  const isBetweenSeats = $derived(linkedSeat !== null || !!arrival || leaving.busy);
  let room: ClubRoom | undefined = $state.raw();

  // The next pupil at this device must not find the code in the address bar, or by going back.
  $effect(() => {
    if (linkedSeat === null) return;
    arrival = { seat: linkedSeat };
    // On a page's first load, the router is not ready until its effects have run.
    void tick().then(() => goto(location.pathname, { replaceState: true }));
  });

  $effect(() => {
    if (isBetweenSeats) return void (room = undefined);
    const [code, key] = [linked, roster.currentKey];
    const opened = untrack(() => new ClubRoom(code || '-', key));
    room = opened;
    return () => opened.close();
  });

  // A guest who is made a host has no card, so their key is the only way to the seat.
  $effect(() => {
    const player = room?.you?.host && findPlayer(room.key);
    if (player && player.guest) untrack(() => keepGuest(player));
  });

  const openClub = (): void => void (arrival = undefined);

  setLeaveSeat(() => {
    const { key, code, you } = room!;
    void leaving.run(async () => {
      await leaveSeat(key, code, you!.id);
      arrival = { seat: '', hasLeft: true };
    });
  });

  /** A page that Back brings out of the browser's cache has not heard that its pupil has gone. */
  function reloadIfGuest({ persisted }: PageTransitionEvent): void {
    if (persisted && findPlayer(roster.currentKey)?.guest) location.reload();
  }

  // A round begins by itself, so nobody touches a page that waits for one.
  const isMember = $derived(!!room?.you);
  $effect(() => (isMember ? keepScreenAwake() : undefined));

  // A host's address bar follows a change of code, since they may share it from there.
  $effect(() => {
    if (!room?.club) return;
    const path = location.pathname.replace(/^\/c\/[^/]+/, clubPath(room.code));
    if (path !== location.pathname)
      replaceState(
        path + location.hash,
        untrack(() => page.state),
      );
  });
</script>

<svelte:head><meta name="robots" content="noindex" /></svelte:head>
<svelte:window
  onpageshow={reloadIfGuest}
  ononline={() => room?.reconnect()}
  onpointerdown={() => room?.wake()}
  onkeydown={() => room?.wake()}
/>

<div class="club">
  {#if leaving.problem}
    <div class="centred">
      <Problem text="Your seat is still on this device. {leaving.problem}" />
    </div>
  {/if}
  {#if room?.you}
    {#key room}{@render children(room)}{/key}
  {:else}
    <Page
      title={room?.face?.name ?? say('Club')}
      description={say('You are invited to play in a club. No account is needed.')}
    >
      {#if arrival && linkedSeat === null}
        <section class="card stack centred">
          {#if arrival.hasLeft}
            <p role="alert">Your seat is off this device, and your results are kept.</p>
          {/if}
          {#key arrival}
            <SeatForm club={linked} linked={arrival.seat} onseated={openClub} />
          {/key}
          <p><button class="link" onclick={openClub}>Back to the club</button></p>
        </section>
      {:else if room?.face && !room.club}
        {#key room}<JoinForm {room} />{/key}
      {:else if room?.refusal}
        <p role="alert">
          {#if room.hasLeft}
            This club has been deleted, or you are no longer in it.
          {:else}
            No club has this code. Its host may have changed it.
          {/if}
        </p>
        <OwnClubs />
        <p><a class="button" href="/clubs">Try another code</a></p>
      {:else}
        <p role="status">
          {room?.unreachable ? 'The club cannot be reached just now. Trying again…' : 'Loading…'}
        </p>
        <noscript>A club needs JavaScript.</noscript>
      {/if}
    </Page>
  {/if}
</div>
