<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { showModal } from './modal';

  /** A modal that is open for as long as it is rendered. */
  interface Props {
    title: string;
    /** False leaves the browser's history alone. */
    closesOnBack?: boolean;
    onclose(): void;
    children: Snippet;
  }
  const { title, closesOnBack, onclose, children }: Props = $props();
</script>

<dialog
  class="card"
  aria-label={title}
  {onclose}
  {@attach (dialog) => untrack(() => showModal(dialog, closesOnBack))}
>
  <div class="stack">
    <h2 class="glow centred">{title}</h2>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: min(28rem, 100% - 1.5rem);
    max-width: none;
    border-color: var(--accent);
    background: var(--panel);
    color: inherit;
    text-align: left;
  }

  dialog::backdrop {
    background: #05040dcc;
  }
</style>
