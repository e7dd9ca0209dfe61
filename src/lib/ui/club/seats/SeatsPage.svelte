<!-- @component Where a host pastes the class list, and prints its cards. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { page } from '$app/state';
  import { InvitationAddress } from '../../../client/club/invitation.svelte';
  import { recall, remember } from '../../../client/club/memory.svelte';
  import type { ClubRoom } from '../../../client/club/room.svelte';
  import { route, send } from '../../../client/server/api';
  import { ServerResource } from '../../../client/server/resource.svelte';
  import { plural } from '../../../languages/plural';
  import { clubPath } from '../../../protocol/club-code';
  import { MAX_CLASS_LIST_LENGTH, MAX_MEMBERS } from '../../../protocol/club-limits';
  import type { SeatCards } from '../../../protocol/club-schemas';
  import { readClassList } from '../../../word-lists/class-list';
  import Page from '../../layout/Page.svelte';
  import { takeFocus } from '../../play/focus';
  import { Action } from '../action.svelte';
  import LoopbackWarning from '../LoopbackWarning.svelte';
  import Problem from '../Problem.svelte';
  import CardSheet from './CardSheet.svelte';

  const { room }: { room: ClubRoom } = $props();
  const address = new InvitationAddress();
  const stored = new ServerResource(() =>
    room.you?.host ? route('GET /clubs/{code}/seats', room.asker) : null,
  );
  const action = new Action({
    club_full: `These names do not fit. A club can have ${MAX_MEMBERS} members, its hosts included.`,
    name_taken: 'Somebody has just joined. Try again.',
  });
  let text = $state('');
  /** The cards of the list that was last pasted. */
  let issued: SeatCards | undefined = $state.raw();
  const names = $derived(readClassList(text));
  const all = $derived(stored.current?.seats ?? []);
  /** A member's id after the `#` asks for their card alone. */
  const linked = $derived(all.filter(({ id }) => `#${id}` === page.url.hash));
  const cards = $derived(issued?.seats ?? (linked.length > 0 ? linked : all));
  const isPasting = $derived(text.trim() !== '');

  async function issue(): Promise<void> {
    issued = await send(route('POST /clubs/{code}/seats', { ...room.asker, body: { text } }));
    text = '';
    // Whoever hands out cards is a teacher, who watches a round unless they choose to play.
    const { id } = room.you!;
    remember(id, { watches: recall(id).watches ?? true });
    stored.refresh();
    await tick();
    if (issued.seats.length > 0 && address.origin) print();
  }
</script>

<div class="seats">
  <Page title="Class cards">
    {#if room.you?.host}
      <form class="card stack" onsubmit={action.submits(issue)}>
        <p class="dim">
          Each pupil gets a card that brings their name and results to any device. Those who have a
          card keep it.
        </p>
        <label class="labelled">
          <span>Paste the class list: a name on each line, or a spreadsheet's columns</span>
          <textarea
            rows="5"
            maxlength={MAX_CLASS_LIST_LENGTH}
            spellcheck="false"
            translate="no"
            bind:value={text}
            {@attach takeFocus}></textarea>
        </label>
        <p role="status">
          {#if names.length > MAX_MEMBERS}
            These names do not fit. A club can have {MAX_MEMBERS} members, its hosts included.
          {:else if isPasting}
            {plural(names.length, ['# name was read.', '# names were read.'])}
          {:else if issued?.hosts?.length}
            Hosts get no card: <bdi translate="no">{issued.hosts.join(', ')}</bdi>
          {/if}
        </p>
        {#if names.length > 0}
          <ol aria-label="Names">
            {#each names as name (name)}<li><bdi translate="no">{name}</bdi></li>{/each}
          </ol>
          <button class="button primary" aria-disabled={action.busy}>Print the cards</button>
        {:else if !isPasting && cards.length > 0}
          <button type="button" class="button primary" onclick={() => print()}>
            Print the cards
          </button>
        {/if}
        <Problem text={action.problem} />
        {#if stored.unreachable}<p class="problem" role="status">
            No connection. Trying again…
          </p>{/if}
        {#if address.origin}<LoopbackWarning url={address.origin} />{/if}
      </form>
    {:else}
      <p role="alert">You are not allowed to do that in this club.</p>
    {/if}
    <p class="row">
      <a class="button" href={clubPath(room.code)}>Back to the club</a>
      {#if !isPasting && cards.length > 0 && room.club?.lists.length === 0}
        <a class="button highlighted" href="{clubPath(room.code)}#words">Add a word list</a>
      {/if}
      {#if !isPasting && cards.length < all.length}
        <a class="button" href="#all" onclick={() => (issued = undefined)}>Show all cards</a>
      {/if}
    </p>
    {#if !isPasting && cards.length > 0 && address.origin}
      <div class="printed">
        <CardSheet {cards} club={room.club?.name ?? ''} origin={address.origin} />
      </div>
    {/if}
  </Page>
</div>

<style>
  ol {
    columns: 13rem;
    list-style: decimal inside;
  }

  li::marker {
    color: var(--dim);
  }

  [role='status']:empty {
    margin-top: -1rem;
  }

  @media print {
    :global(:root:has(.seats .printed)),
    :global(body:has(.seats .printed)),
    .seats > :global(div) {
      min-height: 0;
      background: none;
      color-scheme: light;
    }

    .seats :global(:is(nav, main > :not(.printed))) {
      display: none;
    }

    .seats :global(main.stack) {
      display: block;
      max-width: none;
      padding: 0;
    }
  }
</style>
