<script lang="ts">
  import Page from '$lib/ui/layout/Page.svelte';
  import SettingsForm from '$lib/ui/settings/SettingsForm.svelte';
</script>

<Page title="Settings" description="Sound, motion and keys, remembered on this device.">
  <SettingsForm />
</Page>
