<script lang="ts">
  import type { ClubRoom } from '../../client/club/room.svelte';
  import ClubSettings from './ClubSettings.svelte';
  import Invite from './Invite.svelte';
  import MemberDialog from './MemberDialog.svelte';
  import { detailsText } from './texts';

  const { room }: { room: ClubRoom } = $props();
  const { members, you, here } = $derived(room);
  let chosen: string | undefined = $state();
  const member = $derived(members.find(({ id }) => id === chosen));
</script>

<section class="card stack">
  <h2>Members: {members.length}</h2>
  <ul class="lines" aria-label="Members">
    {#each members as { id, name, host, card } (id)}
      <li>
        <span>
          <bdi translate="no">{name}</bdi>
          <small>
            {detailsText(
              id === you?.id ? 'You' : here.includes(id) && 'Here now',
              host && 'Host',
              you?.host && card && 'Has a card',
            )}
          </small>
        </span>
        {#if you?.host}
          <button class="button" aria-label="Manage {name}" onclick={() => (chosen = id)}>
            Manage
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</section>
{#if room.club?.open && !room.canInvite}
  <p class="dim centred">
    The club's code has been changed. To invite somebody, ask a host for it.
  </p>
{:else}
  <Invite {room} />
{/if}
<ClubSettings {room} />

{#if member && you?.host}
  <MemberDialog {room} {member} onclose={() => (chosen = undefined)} />
{/if}
