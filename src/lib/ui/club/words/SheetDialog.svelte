<!-- @component A dialog with a sheet, which can be printed by itself or downloaded. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { saveFile } from '../../../client/device/save-file';
  import Dialog from '../../widgets/Dialog.svelte';
  import { detailsText } from '../texts';

  interface Props {
    title: string;
    /** What the sheet is of. It also names the file. */
    subject: string;
    /** Missing while there is nothing to print or download. */
    file?: () => Blob;
    wide?: boolean;
    onclose(): void;
    children: Snippet;
    actions?: Snippet;
  }
  const { title, subject, file, wide, onclose, children, actions }: Props = $props();
</script>

<Dialog {title} {onclose}>
  <div class={['stack', 'on-paper', { wide }]}>
    <p class="dim centred"><bdi translate="no">{subject}</bdi></p>
    {@render children()}
  </div>
  {#if actions}<div class="row">{@render actions()}</div>{/if}
  <div class="row">
    <button class="button" onclick={onclose}>Close</button>
    {#if file}
      <button class="button" onclick={() => print()}>Print</button>
      <button class="button" onclick={() => saveFile(file(), `${detailsText(subject, title)}.csv`)}>
        Download as CSV
      </button>
    {/if}
  </div>
</Dialog>

<style>
  :global(dialog.card:has(> * > .on-paper.wide)) {
    width: fit-content;
    min-width: min(28rem, 100% - 1.5rem);
    max-width: calc(100% - 1.5rem);
  }

  @media print {
    :global(:root:has(.on-paper)) {
      color-scheme: light;
    }

    /* All but the topmost sheet, its heading and what holds them. */
    :global(body:has(.on-paper) :not(:has(.on-paper, + .on-paper), .on-paper, .on-paper *)),
    :global(dialog:has(~ dialog .on-paper)),
    :global(dialog:has(.on-paper)::backdrop) {
      display: none !important;
    }

    :global(body:has(.on-paper)),
    :global(body :has(.on-paper)) {
      --ink: black;
      --dim: #444;
      --glow: black;
      --line: #aaa;
      --panel: white;
      min-height: 0 !important;
      border: 0 !important;
      background: none !important;
      color: black;
    }

    :global(dialog.card:has(.on-paper)) {
      position: absolute;
      inset: 0 0 auto;
      width: 100% !important;
      max-width: none !important;
      max-height: none;
      margin: 0;
      padding: 0 !important;
      overflow: visible;
    }

    .on-paper :global(.sheet :is(th, td)) {
      padding-block: 0.1em;
      font-size: 10pt;
    }
  }
</style>
