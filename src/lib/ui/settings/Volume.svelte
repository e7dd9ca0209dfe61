<script lang="ts">
  import { playEffect, type ChannelName } from '../../client/audio/tones';
  import { changeSettings, settings, type Channel } from '../../client/device/settings.svelte';
  import { jingle } from '../../kit/sound';

  const TEXTS = {
    music: { label: 'Music', slider: 'Music volume', mute: 'Mute music' },
    effects: { label: 'Effects', slider: 'Effects volume', mute: 'Mute effects' },
  };

  const { channel }: { channel: ChannelName } = $props();
  const { label, slider, mute } = $derived(TEXTS[channel]);
  const { volume, muted } = $derived(settings[channel]);

  function change(part: Partial<Channel>): void {
    changeSettings({ [channel]: { volume, muted, ...part } });
  }
</script>

<div>
  <span>{label}</span>
  <input
    type="range"
    aria-label={slider}
    max="100"
    step="5"
    value={Math.round(volume * 100)}
    oninput={({ currentTarget }) => change({ volume: currentTarget.valueAsNumber / 100 })}
    onchange={() => playEffect(jingle('square', 'C5 E5 G5', 0.09, 0.15), channel)}
  />
  <label class="button">
    <input
      type="checkbox"
      aria-label={mute}
      checked={muted}
      onchange={() => change({ muted: !muted })}
    />
    Mute
  </label>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 4.25rem minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.6rem;
  }

  [type='range'] {
    height: 44px;
  }
</style>
