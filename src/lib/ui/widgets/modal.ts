import { untrack } from 'svelte';
import { pushState, replaceState } from '$app/navigation';
import { DialogHistory } from '../../client/device/dialog-history';
import { randomHex } from '../../client/device/random';

export const dialogHistory = new DialogHistory({
  address: () => location.href,
  push: (dialog) => pushState(location.href, { dialog }),
  replace: (dialog, address) => replaceState(address, { dialog }),
  back: () => history.back(),
  newId: randomHex,
});

/** Shows a dialog over the page. Call the returned function once it has gone. */
export function showModal(dialog: HTMLDialogElement, closesOnBack = true): () => void {
  const opener = document.activeElement as HTMLElement | null;
  dialog.showModal();
  // Its first button, which takes the focus, may be at the end of a long text.
  dialog.scrollTop = 0;
  const forget = closesOnBack ? untrack(() => dialogHistory.add(dialog)) : undefined;
  return () => {
    forget?.();
    opener?.focus({ preventScroll: true });
  };
}
