<script lang="ts">
  import { DEFAULT_BINDINGS, isReserved, rebind } from '../../client/input/bindings';
  import { keyLabel } from '../../client/input/key-names';
  import { keyOf } from '../../client/input/layout';
  import { keyboardLayout } from '../../client/device/keyboard.svelte';
  import { changeSettings, settings } from '../../client/device/settings.svelte';
  import type { Intent } from '../../kit/controls';

  const LABELS: Partial<Record<Intent, string>> = {
    left: 'Left',
    right: 'Right',
    up: 'Up',
    down: 'Down, drop',
    confirm: 'Fire, confirm',
    extra: 'Undo, show path',
    menu: 'Book, auto-walk',
  };

  /** The key whose replacement is awaited. */
  let changing: string | null = $state(null);
  let message = $state('');

  const nameOf = (key: string): string => keyLabel(key, keyboardLayout());

  /** A key that is in use changes places with the old one, which the player must be told. */
  function swapMessage(old: string, code: string): string {
    const [intent] = Object.entries(settings.keys).find(([, keys]) => keys.includes(code)) ?? [];
    if (!intent || code === old) return '';
    return `${nameOf(code)} was the key for “${LABELS[intent as Intent]}”, which now has ${nameOf(old)}.`;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (changing === null || event.repeat || event.code === 'Tab') return;
    event.preventDefault();
    if (event.code === 'Escape') {
      changing = null;
    } else if (isReserved(event.code)) {
      message = 'That key has a job already. Press another key.';
    } else {
      const key = keyOf(event, keyboardLayout());
      message = swapMessage(changing, key);
      changeSettings({ keys: rebind(settings.keys, changing, key) });
      changing = null;
    }
  }
</script>

<svelte:window {onkeydown} />

<p class="dim">For the games that move. Choose a key, then press its replacement.</p>
{#each Object.entries(LABELS) as [intent, label] (intent)}
  <div role="group" aria-label={label}>
    <span>{label}</span>
    {#each settings.keys[intent as Intent] as code, slot (slot)}
      <button
        class={['button', { highlighted: changing === code }]}
        aria-pressed={changing === code}
        onclick={() => (changing = code)}
        onblur={() => changing === code && (changing = null)}
      >
        {#if changing === code}Press…{:else}<span translate="no">{nameOf(code)}</span>{/if}
      </button>
    {/each}
  </div>
{/each}
<p role="status">{message}</p>
<button class="button" onclick={() => changeSettings({ keys: DEFAULT_BINDINGS })}>
  Reset the keys
</button>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(6.5rem, 1fr) repeat(2, minmax(0, 1fr));
    align-items: center;
    gap: 0.6rem;
  }

  /* A key's name can be a long word, so on a phone the keys get a line of their own. */
  @media (max-width: 26rem) {
    div {
      grid-template-columns: 1fr 1fr;
      row-gap: 0.2rem;
    }

    div > span {
      grid-column: 1 / -1;
    }
  }
</style>
