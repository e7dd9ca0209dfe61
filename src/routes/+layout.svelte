<script lang="ts">
  import '../app.css';
  import { onMount, type Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { wakeAudio } from '$lib/client/audio/tones';
  import { loadBests } from '$lib/client/player/bests.svelte';
  import { loadRoster, roster } from '$lib/client/player/players.svelte';
  import { registerServiceWorker } from '$lib/client/device/updates';
  import { lateVerdicts, sendUnsentRuns } from '$lib/client/server/outbox.svelte';
  import { invalidateResources } from '$lib/client/server/resource.svelte';
  import { isCalm, loadSettings } from '$lib/client/device/settings.svelte';
  import Deferred from '$lib/ui/deferred/Deferred.svelte';

  const { children }: { children: Snippet } = $props();
  const [lateRun] = $derived(lateVerdicts(roster.currentKey));

  if (browser) {
    loadSettings();
    loadRoster();
    loadBests();
  }
  onMount(sendUnsentRuns);
  onMount(registerServiceWorker);
  $effect(() => void document.documentElement.classList.toggle('calm', isCalm()));
</script>

<svelte:window
  ongamepadconnected={async () => (await import('$lib/client/input/gamepad')).pollGamepads()}
  onpointerupcapture={wakeAudio}
  onkeydowncapture={wakeAudio}
  ononline={invalidateResources}
/>
<svelte:document onvisibilitychange={() => document.hidden || invalidateResources()} />

{@render children()}

{#if lateRun}
  <Deferred>
    {#snippet children({ LateVerdict })}<LateVerdict run={lateRun} />{/snippet}
  </Deferred>
{/if}
