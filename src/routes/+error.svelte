<script lang="ts">
  import { page } from '$app/state';
  import Page from '$lib/ui/layout/Page.svelte';
  import Unreachable from '$lib/ui/layout/Unreachable.svelte';
</script>

{#if page.status >= 500}
  <Unreachable />
{:else}
  <Page title="Nothing here">
    <p>No page has this address.</p>
    <p><a class="button primary" href="/">To the arcade</a></p>
  </Page>
{/if}
