<script lang="ts">
  import '../app.css';
  import { onMount, untrack, type Snippet } from 'svelte';
  import { browser } from '$app/environment';
  import { navigating, page } from '$app/state';
  import { wakeAudio } from '$lib/client/audio/tones';
  import { loadBests } from '$lib/client/player/bests.svelte';
  import { loadRoster, roster, saveRoster } from '$lib/client/player/players.svelte';
  import type { DialogMark } from '$lib/client/device/dialog-history';
  import { loadKeyboardLayout } from '$lib/client/device/keyboard.svelte';
  import { registerServiceWorker } from '$lib/client/device/updates';
  import { route, send, withRetries } from '$lib/client/server/api';
  import { lateVerdicts, sendUnsentRuns } from '$lib/client/server/outbox.svelte';
  import { invalidateResources } from '$lib/client/server/resource.svelte';
  import { isCalm, loadSettings } from '$lib/client/device/settings.svelte';
  import { nextMidnight } from '$lib/protocol/calendar';
  import { dialogHistory } from '$lib/ui/widgets/modal';
  import type { Snapshot } from './$types';
  import { withLaterWords } from '../locales/main.loader';

  /** The server's midnight may come a little after this device's. */
  const CLOCK_SLACK_MS = 10_000;

  const { children }: { children: Snippet } = $props();
  const [lateRun] = $derived(lateVerdicts(roster.currentKey));

  /** `page.state` is empty after a reload, though the page may be at a dialog's entry in the history. */
  export const snapshot: Snapshot<DialogMark | undefined> = {
    capture: () => dialogHistory.mark,
    restore: (mark) => navigating.type || dialogHistory.arrive(mark),
  };

  /** Nearly every first visit finds no cookie, so the code for one is fetched only if there is one. */
  async function syncWithCookie(): Promise<void> {
    if (!roster.restoring && !roster.forgotten?.length) return;
    const { keys } = await withRetries((timeoutMs) => send(route('GET /device', {}), timeoutMs));
    if (keys.length > 0) return (await import('$lib/client/player/backup')).restorePlayers(keys);
    Object.assign(roster, { restoring: false, forgotten: [] });
    saveRoster();
  }

  /** A link to a #fragment makes an entry with no state, but leaves `page.state` as it was. */
  function forgetMarkAtFragment({ state }: PopStateEvent): void {
    if (!state) dialogHistory.arrive(undefined);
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
    const untilMidnightMs = nextMidnight(Date.now()) - Date.now();
    setTimeout(() => (invalidateResources(), awaitMidnight()), untilMidnightMs + CLOCK_SLACK_MS);
  });
  $effect(() => {
    const { dialog } = page.state;
    untrack(() => dialogHistory.arrive(dialog));
  });
  // The prerendered English is translated by now. Its title is left over, after the one that src/app.html set.
  onMount(() => {
    document.querySelector('title~title')?.remove();
    document.documentElement.classList.remove('untranslated');
  });
  onMount(sendUnsentRuns);
  onMount(registerServiceWorker);
  $effect(() => void document.documentElement.classList.toggle('calm', isCalm()));
</script>

<svelte:window
  ongamepadconnected={async () => (await import('$lib/client/input/gamepad')).pollGamepads()}
  onpointerupcapture={wakeAudio}
  onkeydowncapture={wakeAudio}
  onpopstate={forgetMarkAtFragment}
  ononline={invalidateResources}
/>
<svelte:document onvisibilitychange={() => document.hidden || invalidateResources()} />

{@render children()}

{#if lateRun}
  {#await withLaterWords(() => import('$lib/ui/game-over/LateVerdict.svelte')) then { default: LateVerdict }}
    <LateVerdict run={lateRun} />
  {:catch}
    <!-- The run stays saved, and a later visit tells of it. -->
  {/await}
{/if}
