<script lang="ts">
  import { page } from '$app/state';
  import Missing from '$lib/ui/layout/Missing.svelte';

  const GONE: Record<string, string> = {
    hidden: 'This run has been removed.',
    erased: 'This run has been erased.',
    pruned: 'This old run has been removed to make room.',
  };
</script>

<Missing text={GONE[page.error!.message] ?? 'No finished run has this link.'} />
