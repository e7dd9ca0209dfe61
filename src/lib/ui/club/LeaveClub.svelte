<!-- @component Asks before leaving. The only host must first choose the next one, or delete the club. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { ClubRoom } from '../../client/club/room.svelte';
  import { route, send } from '../../client/server/api';
  import Dialog from '../widgets/Dialog.svelte';
  import { Action } from './action.svelte';
  import Problem from './Problem.svelte';

  const { room, onclose, ondelete }: { room: ClubRoom; onclose(): void; ondelete(): void } =
    $props();
  const action = new Action();
  const others = $derived(room.members.filter(({ id }) => id !== room.you?.id));
  const needsHeir = $derived(others.length > 0 && !others.some(({ host }) => host));
  let heir = $state('');

  async function leave(): Promise<void> {
    const [you, { key, code }] = [room.you!.id, room];
    if (needsHeir) {
      const asked = { key, params: { code, id: heir }, body: { host: true } };
      await send(route('PUT /clubs/{code}/members/{id}', asked));
    }
    await send(route('DELETE /clubs/{code}/members/{id}', { key, params: { code, id: you } }));
    await goto('/');
  }
</script>

<Dialog title="Leave this club?" {onclose}>
  <form class="stack" onsubmit={action.submits(leave)}>
    <p class="centred">
      {others.length === 0
        ? 'You are its last member, so the club is deleted.'
        : 'Your results in the club are deleted.'}
    </p>
    {#if needsHeir}
      <p class="centred">
        You are its only host. The next one can read the club's words and remove members.
      </p>
      <label class="labelled">
        <span>The next host</span>
        <select required bind:value={heir}>
          <option value="" disabled>Choose a member</option>
          {#each others as { id, name } (id)}<option value={id} translate="no">
              {name}
            </option>{/each}
        </select>
      </label>
    {/if}
    <Problem text={action.problem} />
    <div class="row">
      <button type="button" class="button" onclick={onclose}>Cancel</button>
      <button class="button primary" aria-disabled={action.busy}>Leave</button>
    </div>
    {#if needsHeir}
      <button type="button" class="link" onclick={ondelete}>Delete the club instead</button>
    {/if}
  </form>
</Dialog>
