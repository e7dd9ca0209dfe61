<!-- @component Renders screens from index.ts once they have been downloaded. -->
<script lang="ts" module>
  import type * as Screens from './index';

  let screens: typeof Screens | undefined = $state.raw();

  /** Call it ahead of need, so that the screens are there even if the network then goes. */
  export async function loadScreens(): Promise<boolean> {
    screens ??= await import('./index').catch(() => undefined);
    return !!screens;
  }
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Dialog from '../widgets/Dialog.svelte';

  interface Props {
    children: Snippet<[typeof Screens]>;
    /** Shown if the download fails. */
    fallback?: Snippet;
    /** For a dialog: if the download fails, another one says so. */
    onclose?(): void;
  }
  const { children, fallback, onclose }: Props = $props();
  let failed = $state(false);

  const load = async (): Promise<void> => void (failed = !(await loadScreens()));
  onMount(load);
</script>

<svelte:window ononline={load} />

{#if screens}
  {@render children(screens)}
{:else if failed && onclose}
  <Dialog title="No connection" {onclose}>
    <p>This part of the arcade has not loaded. Reload the page once you are online.</p>
    <button class="button" onclick={onclose}>Close</button>
  </Dialog>
{:else if failed}
  {@render fallback?.()}
{/if}
