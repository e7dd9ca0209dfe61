<script lang="ts">
  import type { FoundPlayer } from '../../protocol/admin-schemas';
  import { UNNAMED } from '../../protocol/names';
  import { admin } from './session.svelte';

  const { player }: { player: FoundPlayer } = $props();

  const unban = (): Promise<void> => admin.unban(player.id);
  const ban = (): Promise<void> =>
    admin.actOnPlayer(player.id, 'ban', 'The player is banned.', {
      question: 'Ban this player?',
      detail: 'They leave every board, and no new run of theirs ranks, until you unban them.',
      yes: 'Ban',
    });
  const resetName = (): Promise<void> =>
    admin.actOnPlayer(player.id, 'reset-name', 'The name is reset.', {
      question: 'Reset this name?',
      detail: 'They show under a made-up name until they choose another. Their scores stay.',
      yes: 'Reset',
    });
</script>

<button class="button" disabled={player.name === UNNAMED} onclick={resetName}>Reset name</button>
<button class="button" onclick={player.banned ? unban : ban}>
  {player.banned ? 'Unban' : 'Ban'}
</button>
