<!-- @component An error page. `text` says what is not there, unless the server is at fault. -->
<script lang="ts">
  import { page } from '$app/state';
  import PlainPage from './PlainPage.svelte';
  import Unreachable from './Unreachable.svelte';

  const { text }: { text: string } = $props();
</script>

{#if page.status >= 500}
  <Unreachable />
{:else}
  <PlainPage title="Nothing here">
    <p>{text}</p>
    <p><a class="button primary" href="/">To the arcade</a></p>
  </PlainPage>
{/if}
