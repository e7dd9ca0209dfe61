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

  /** A desktop's share sheet may have no Copy of its own. */
  const offersCopy = 'share' in navigator && matchMedia('(pointer: fine)').matches;

  /** Plain http has no clipboard, so there the link is shown. */
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      outcome = 'copied';
    } catch {
      outcome = 'shown';
    }
  }

  async function share(): Promise<void> {
    await prepare?.();
    try {
      // Given a text and a `url`, the Copy in iOS's sheet keeps the text alone.
      await navigator.share({ text: `${text} ${url}` });
    } catch (error) {
      if ((error as Error).name !== 'AbortError') await copy();
    }
  }
</script>

<button class="button" aria-live="polite" onclick={share}>
  <Icon name="share" />{outcome === 'copied' && !offersCopy ? 'Link copied' : label}
</button>
{#if offersCopy}
  <button class="button" aria-live="polite" onclick={() => (void prepare?.(), copy())}>
    {outcome === 'copied' ? 'Link copied' : 'Copy link'}
  </button>
{/if}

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
