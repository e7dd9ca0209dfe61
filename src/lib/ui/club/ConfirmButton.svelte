<!-- @component A button that asks before it acts. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Confirm from '../widgets/Confirm.svelte';

  interface Props extends Omit<ComponentProps<typeof Confirm>, 'onanswer'> {
    label: string;
    asking?: boolean;
    onconfirm(): void;
  }
  let { label, asking = $bindable(false), onconfirm, ...texts }: Props = $props();

  function onanswer(confirmed: boolean): void {
    asking = false;
    if (confirmed) onconfirm();
  }
</script>

<button class="button" onclick={() => (asking = true)}>{label}</button>
{#if asking}<Confirm {...texts} {onanswer} />{/if}
