<!-- @component For game over: opens the review of the session's run, which is downloaded only then. -->
<script lang="ts">
  import type { Session } from '../../client/play/session.svelte';
  import type { About } from '../../kit/about';
  import Dialog from '../widgets/Dialog.svelte';
  import type * as Loaded from './ReviewDialog.svelte';

  const { about, session }: { about: About; session: Session } = $props();
  let loaded: typeof Loaded | undefined = $state.raw();
  let open = $state(false);

  async function onclick(): Promise<void> {
    loaded ??= await import('./ReviewDialog.svelte').catch(() => undefined);
    open = true;
  }

  const onclose = (): void => void (open = false);
</script>

<button class="button" {onclick}>Review</button>

{#if open && loaded}
  <loaded.default {about} {session} {onclose} />
{:else if open}
  <Dialog title="No connection" {onclose}>
    <p>This part of the arcade has not loaded. Reload the page once you are online.</p>
    <button class="button" onclick={onclose}>Close</button>
  </Dialog>
{/if}
