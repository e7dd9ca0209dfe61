<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A modal that is open for as long as it is rendered. */
  interface Props {
    title: string;
    onclose(): void;
    children: Snippet;
  }
  const { title, onclose, children }: Props = $props();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    dialog.showModal();
    // Its first button, which takes the focus, may be at the end of a long text.
    dialog.scrollTop = 0;
    return () => opener?.focus({ preventScroll: true });
  }
</script>

<dialog class="card" aria-label={title} {onclose} {@attach open}>
  <div class="stack">
    <h2>{title}</h2>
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

  h2 {
    color: var(--glow);
    text-align: center;
  }
</style>
