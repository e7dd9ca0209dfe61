<script lang="ts">
  import { route } from '../../client/server/api';
  import { codeText } from '../../protocol/club-code';
  import { MAX_RAW_NAME_LENGTH } from '../../protocol/limits';
  import { admin } from './session.svelte';
  import Rows from './Rows.svelte';
  import { when } from './format';

  let typed = $state('');
  let name = $state('');
  const found = admin.resource(() =>
    name ? route('GET /admin/clubs', { query: { name } }) : null,
  );

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    name = typed.trim();
    found.refresh();
  }

  const remove = (club: { code: string; name: string }): Promise<void> =>
    admin.act(
      route('DELETE /admin/clubs/{code}', { params: { code: club.code } }),
      'The club is deleted.',
      {
        question: 'Delete this club?',
        detail: `“${club.name}” goes for good, with its members, words and results.`,
        yes: 'Delete',
      },
    );
</script>

<section class="card stack">
  <h2>Clubs</h2>
  <form class="one-field" {onsubmit}>
    <label for="club">A club's code or link, or a part of its title</label>
    <input id="club" autocomplete="off" maxlength={MAX_RAW_NAME_LENGTH} bind:value={typed} />
    <button class="button">Search</button>
  </form>
  {#if name}
    <Rows
      label="Clubs found"
      source={found}
      items={found.current?.clubs}
      empty="No club was found."
    >
      {#snippet row(club)}
        <span>
          <bdi translate="no">{club.name}</bdi>
          <small>{codeText(club.code)} · Members: {club.members} · {when(club.createdAt)}</small>
        </span>
        <button class="button" onclick={() => remove(club)}>Delete</button>
      {/snippet}
    </Rows>
  {/if}
</section>
