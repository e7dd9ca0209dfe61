<script lang="ts">
  import '../app.css';
  import { onMount, type Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { afterNavigate } from '$app/navigation';
  import { wakeAudio } from '$lib/client/audio/tones';
  import { loadBests } from '$lib/client/player/bests.svelte';
  import { loadRoster, roster, saveRoster } from '$lib/client/player/players.svelte';
  import { loadKeyboardLayout } from '$lib/client/device/keyboard.svelte';
  import { registerServiceWorker } from '$lib/client/device/updates';
  import { route, send, withRetries } from '$lib/client/server/api';
  import { lateVerdicts, sendUnsentRuns } from '$lib/client/server/outbox.svelte';
  import { invalidateResources } from '$lib/client/server/resource.svelte';
  import { isCalm, loadSettings } from '$lib/client/device/settings.svelte';
  import { DAY_MS } from '$lib/protocol/calendar';
  import Deferred from '$lib/ui/deferred/Deferred.svelte';
  import { dialogHistory } from '$lib/ui/widgets/modal';

  /** The server's midnight may come a little after this device's. */
  const CLOCK_SLACK_MS = 10_000;

  const { children }: { children: Snippet } = $props();
  const [lateRun] = $derived(lateVerdicts(roster.currentKey));

  /** Nearly every first visit finds no cookie, so the code for one is fetched only if there is one. */
  async function syncWithCookie(): Promise<void> {
    if (!roster.restoring && !roster.forgotten?.length) return;
    const { keys } = await withRetries((timeoutMs) => send(route('GET /device', {}), timeoutMs));
    if (keys.length > 0) return (await import('$lib/client/player/backup')).restorePlayers(keys);
    Object.assign(roster, { restoring: false, forgotten: [] });
    saveRoster();
  }

  if (browser) {
    loadSettings();
    loadKeyboardLayout();
    loadRoster();
    loadBests();
    syncWithCookie().catch(console.warn);
  }
  // A page that stays in view overnight must turn to the new day's dailies and boards.
  onMount(function awaitMidnight() {
    const untilMidnightMs = DAY_MS - (Date.now() % DAY_MS);
    setTimeout(() => (invalidateResources(), awaitMidnight()), untilMidnightMs + CLOCK_SLACK_MS);
  });
  afterNavigate(() => dialogHistory.arrive());
  onMount(sendUnsentRuns);
  onMount(registerServiceWorker);
  $effect(() => void document.documentElement.classList.toggle('calm', isCalm()));
</script>

<svelte:window
  ongamepadconnected={async () => (await import('$lib/client/input/gamepad')).pollGamepads()}
  onpointerupcapture={wakeAudio}
  onkeydowncapture={wakeAudio}
  onpopstate={() => dialogHistory.traverse()}
  ononline={invalidateResources}
/>
<svelte:document onvisibilitychange={() => document.hidden || invalidateResources()} />

{@render children()}

{#if lateRun}
  <Deferred>
    {#snippet children({ LateVerdict })}<LateVerdict run={lateRun} />{/snippet}
  </Deferred>
{/if}
