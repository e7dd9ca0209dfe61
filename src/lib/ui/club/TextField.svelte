<!-- @component A required line of text and its label. Put it in a `labelled` or a `one-field`. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';

  let { label, value = $bindable(), ...rest }: HTMLInputAttributes & { label: string } = $props();
  const id = $props.id();
</script>

<label for={id}>{label}</label>
<input {id} required autocomplete="off" bind:value {...rest} />
