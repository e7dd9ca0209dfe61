<script lang="ts">
  import { page } from '$app/state';
  import Page from '$lib/ui/layout/Page.svelte';

  const title = $derived(page.status < 500 ? 'Nothing here' : 'Out of order');
</script>

<Page {title}>
  <p>{page.error?.message}</p>
  <p><a class="button primary" href="/">To the arcade</a></p>
</Page>
