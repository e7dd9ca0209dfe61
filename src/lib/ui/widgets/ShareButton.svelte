<script lang="ts">
  import Dialog from './Dialog.svelte';
  import Icon from './Icon.svelte';

  interface Props {
    url: string;
    text: string;
    label?: string;
    /** Awaited first, so that the link's preview is up to date. */
    prepare?(): Promise<unknown>;
  }
  const { url, text, label = 'Share', prepare }: Props = $props();

  let outcome: 'none' | 'copied' | 'shown' = $state('none');

  async function shareWithSheet(): Promise<boolean> {
    try {
      await navigator.share({ text, url });
      return true;
    } catch (error) {
      return (error as Error).name === 'AbortError';
    }
  }

  // Desktops often have no share sheet, and plain http has no clipboard either.
  async function share(): Promise<void> {
    await prepare?.();
    if (await shareWithSheet()) return;
    try {
      await navigator.clipboard.writeText(url);
      outcome = 'copied';
    } catch {
      outcome = 'shown';
    }
  }
</script>

<button class="button" aria-live="polite" onclick={share}>
  <Icon name="share" />{outcome === 'copied' ? 'Link copied' : label}
</button>

{#if outcome === 'shown'}
  <Dialog title="Copy this link" onclose={() => (outcome = 'none')}>
    <input
      aria-label="Link"
      readonly
      value={url}
      onfocus={(event) => event.currentTarget.select()}
    />
    <button class="button" onclick={() => (outcome = 'none')}>Close</button>
  </Dialog>
{/if}
