<!-- @component A member's runs in one round, to review. A host can strike one, and put it back. -->
<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import { invalidateResources, ServerResource } from '../../client/server/resource.svelte';
  import type { NamedMember, Round } from '../../protocol/club-schemas';
  import Dialog from '../widgets/Dialog.svelte';
  import { Action } from './action.svelte';
  import Loading from './Loading.svelte';
  import Problem from './Problem.svelte';
  import RunReview from './RunReview.svelte';
  import { scoreIn } from './texts';

  interface Props {
    room: ClubRoom;
    round: Round;
    member: NamedMember;
    onclose(): void;
  }
  const { room, round, member, onclose }: Props = $props();
  const list = new ServerResource(() =>
    route('GET /rounds/{id}/runs', {
      key: room.key,
      params: { id: round.id },
      query: { member: member.id },
    }),
  );
  const striking = new Action();
  let watched: string | undefined = $state();

  async function setStruck(run: string, struck: boolean): Promise<void> {
    const asked = { key: room.key, params: { id: round.id, run }, body: { struck } };
    await send(route('PUT /rounds/{id}/runs/{run}', asked));
    invalidateResources();
  }
</script>

<Dialog title={member.name} {onclose}>
  {#if list.current}
    <ol class="lines">
      {#each list.current.runs as { run, score, counts, word, slow, struck }, index (run)}
        <li class="wraps">
          <span>
            {#if word}<bdi translate="no">{word}</bdi>{:else}Attempt {index + 1}{/if}
            {#if struck}
              <small><s>{scoreIn(round, score)}</s></small>
              <small>A host has struck this run, so it does not count.</small>
            {:else}
              <small>{counts ? scoreIn(round, score) : 'This run did not count.'}</small>
            {/if}
            {#if slow}<small>
                It took longer than its play. A slow network or device can cause that.
              </small>{/if}
          </span>
          <span class="row">
            <button class="button" onclick={() => (watched = run)}>Review</button>
            {#if room.you?.host && (counts || struck)}
              <button
                class="button"
                aria-disabled={striking.busy}
                onclick={() => striking.run(() => setStruck(run, !struck))}
              >
                {struck ? 'Count it again' : 'Strike out'}
              </button>
            {/if}
          </span>
        </li>
      {/each}
    </ol>
    {#if room.you?.host}
      <p class="dim">
        A struck run gives no score and no points. You can count it again at any time.
      </p>
    {/if}
  {:else}
    <Loading source={list} />
  {/if}
  <Problem text={striking.problem} />
  <button class="button" onclick={onclose}>Close</button>
</Dialog>
{#if watched}
  <RunReview
    {room}
    game={round.game}
    id={watched}
    name={member.name}
    onclose={() => (watched = undefined)}
  />
{/if}
