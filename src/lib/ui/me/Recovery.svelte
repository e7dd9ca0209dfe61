<script lang="ts">
  import { labelOf } from '../../client/player/label';
  import { nameOf, roster } from '../../client/player/players.svelte';
  import { recover, recoveryCode } from '../../client/player/recovery';

  /** The player whose code is on show. Switching player covers it again. */
  let revealed = $state('');
  let typed = $state('');
  /** Hidden again when the device switches to another player. */
  let message = $state({ playerKey: '', text: '' });
  const say = (text: string): void => void (message = { playerKey: roster.currentKey, text });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    try {
      await recover(typed);
      typed = '';
      const name = nameOf(roster.currentKey);
      const twin = roster.players.find(
        ({ key }) => key !== roster.currentKey && nameOf(key) === name,
      );
      say(
        twin
          ? `Welcome back, ${name}. The other player of that name keeps their own scores, as ${labelOf(twin.key)}.`
          : `Welcome back, ${name}.`,
      );
    } catch (error) {
      say((error as Error).message);
    }
  }
</script>

<p class="dim">
  Browsers erase what they store. This code brings your name, scores and clubs back, here or on
  another device. Keep it to yourself: whoever has it plays as you.
</p>
{#if revealed && revealed === roster.currentKey}
  <code class="glow centred" translate="no">{recoveryCode(revealed)}</code>
{:else}
  <button class="button" onclick={() => (revealed = roster.currentKey)}>Show my code</button>
{/if}
<form class="one-field" onsubmit={submit}>
  <label for="code">Have a code?</label>
  <input
    id="code"
    bind:value={typed}
    autocomplete="off"
    autocapitalize="characters"
    spellcheck="false"
  />
  <button class="button">Use code</button>
</form>
<p role="status">{message.playerKey === roster.currentKey ? message.text : ''}</p>

<style>
  code {
    padding: 0.75rem;
    border-radius: 10px;
    background: var(--night);
    font-size: 1.15rem;
    user-select: all;
  }
</style>
