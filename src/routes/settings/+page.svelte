<script lang="ts">
  import { changeSettings, settings, type Settings } from '$lib/client/device/settings.svelte';
  import Page from '$lib/ui/layout/Page.svelte';
  import KeyBindings from '$lib/ui/settings/KeyBindings.svelte';
  import Volume from '$lib/ui/settings/Volume.svelte';

  const MOTIONS: [Settings['motion'], string][] = [
    ['system', 'Follow the system'],
    ['reduced', 'Reduced'],
    ['full', 'Full'],
  ];
</script>

<Page title="Settings" description="Sound, motion and keys, remembered on this device.">
  <section class="card stack">
    <h2>Sound</h2>
    <Volume channel="music" label="Music" />
    <Volume channel="effects" label="Effects" />
  </section>
  <section class="card stack">
    <h2>Motion</h2>
    <p class="dim">Reduced motion stills the backdrops, and drops shakes and flashes.</p>
    <div class="row" role="radiogroup" aria-label="Motion">
      {#each MOTIONS as [motion, label] (motion)}
        <label class="button">
          <input
            type="radio"
            name="motion"
            checked={settings.motion === motion}
            onchange={() => changeSettings({ motion })}
          />
          {label}
        </label>
      {/each}
    </div>
  </section>
  <section class="card stack">
    <h2>Keys</h2>
    <KeyBindings />
  </section>
</Page>
