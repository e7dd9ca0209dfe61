<!-- @component An error page. `text` says what is not there, unless the server is at fault. -->
<script lang="ts">
  import { page } from '$app/state';
  import Page from './Page.svelte';
  import Unreachable from './Unreachable.svelte';

  const { text }: { text: string } = $props();
</script>

{#if page.status >= 500}
  <Unreachable />
{:else}
  <Page title="Nothing here">
    <p>{text}</p>
    <p><a class="button primary" href="/">To the arcade</a></p>
  </Page>
{/if}
