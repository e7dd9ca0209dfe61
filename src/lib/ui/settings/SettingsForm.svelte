<script lang="ts">
  import { changeSettings, settings, type Settings } from '../../client/device/settings.svelte';
  import KeyBindings from './KeyBindings.svelte';
  import Volume from './Volume.svelte';

  const MOTIONS: [Settings['motion'], string][] = [
    ['system', 'Follow the system'],
    ['reduced', 'Reduced'],
    ['full', 'Full'],
  ];
</script>

<section class="card stack">
  <h2>Sound</h2>
  <Volume channel="music" />
  <Volume channel="effects" />
  <p class="dim">
    No sound on an iPhone or iPad? In silent mode it plays none, whatever the volume.
  </p>
  {#if settings.muted}
    <p class="row">
      The speaker button has muted everything.
      <button class="button" onclick={() => changeSettings({ muted: false })}>Unmute</button>
    </p>
  {/if}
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
  <h2>During play</h2>
  <label class="button">
    <input
      type="checkbox"
      checked={!settings.hideBest}
      onchange={({ currentTarget }) => changeSettings({ hideBest: !currentTarget.checked })}
    />
    Compare me with my best run
  </label>
</section>
<section class="card stack">
  <h2>Keys</h2>
  <KeyBindings />
</section>
