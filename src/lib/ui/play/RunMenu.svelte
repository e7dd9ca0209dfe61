<!-- @component Help and the settings, during a run. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import KeyLegend from './KeyLegend.svelte';
  import PlayerSwitch from '../player/PlayerSwitch.svelte';
  import SettingsForm from '../settings/SettingsForm.svelte';
  import Dialog from '../widgets/Dialog.svelte';

  const { session, onclose }: { session: Session; onclose(): void } = $props();
  const TABS = { help: 'Help', settings: 'Settings' };
  let shown = $state('help');
</script>

<Dialog title="Help and settings" {onclose}>
  <div class="row">
    {#each Object.entries(TABS) as [tab, label] (tab)}
      <button class="button" aria-pressed={shown === tab} onclick={() => (shown = tab)}>
        {label}
      </button>
    {/each}
    <button class="button" onclick={onclose}>Close</button>
  </div>
  {#if session.clockCounts}<p class="glow centred">
      This game's clock goes on while you read.
    </p>{/if}
  {#if shown === 'help'}
    {#each session.game.howToPlay as sentence (sentence)}<p>{sentence}</p>{/each}
    <KeyLegend game={session.game} {session} />
    <PlayerSwitch playerKey={session.match?.run.playerKey} />
  {:else}
    <div class="stack settings"><SettingsForm /></div>
  {/if}
</Dialog>

<style>
  [aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }

  .settings > :global(.card) {
    padding: 0;
    border: 0;
  }
</style>
