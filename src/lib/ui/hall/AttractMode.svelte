<script lang="ts">
  import { withGameWords } from '../../../locales/main.loader';
  import { Playback } from '../../client/replay/playback.svelte';
  import { isCalm } from '../../client/device/settings.svelte';
  import { loadRecord } from '../../client/replay/records';
  import type { Replay } from '../../engine/rules';
  import type { CatalogEntry } from '../../games/catalog';
  import type { Game } from '../../kit/game';
  import Canvas from '../game/Canvas.svelte';

  /** A cabinet's screen. It loads its game when it first scrolls into view, and plays only while in view. */
  interface Props {
    entry: CatalogEntry;
    /** The record run; undefined if there is none, and null while that is not known. */
    record: string | undefined | null;
  }
  const { entry, record }: Props = $props();

  const REST_MS = 2000;
  const demos = import.meta.glob<Replay>('../../games/*/demo.json', { import: 'default' });

  let visible = $state(false);
  let seen = $state(false);
  let playback: Playback | null = $state.raw(null);
  const still = $derived(isCalm() || !visible);

  function observe(element: HTMLElement): () => void {
    const observer = new IntersectionObserver((entries) => {
      visible = entries.at(-1)!.isIntersecting;
      seen ||= visible;
    });
    observer.observe(element);
    return () => observer.disconnect();
  }

  /** The record run, or the game's demo if that did not load or would show a secret. */
  async function load(game: Game, id: string | undefined): Promise<Playback> {
    const best = id && !game.rules.view ? await loadRecord(id) : undefined;
    const replay = best ?? (await demos[`../../games/${game.rules.id}/demo.json`]!());
    const loaded = await Playback.open(game, replay);
    // Runs begin with an empty field, which would make a poor first impression and a poor still.
    loaded.seek(Math.floor(replay.ticks / 2));
    return loaded;
  }

  $effect(() => {
    if (!seen) return;
    const [loading, run] = [withGameWords(entry.about.id, entry.load), record];
    if (run === null) return;
    // A cabinet whose screen stays dark can still be played.
    loading.then(async ({ game }) => (playback = await load(game, run))).catch(console.warn);
  });
</script>

<div {@attach observe}>
  {#if playback}
    {#key playback}
      <Canvas
        field={playback.game.field}
        {still}
        paint={(ctx, elapsedMs) => playback!.loop(ctx, elapsedMs, REST_MS)}
      />
    {/key}
  {/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    background: radial-gradient(var(--shade), #05040d);
  }
</style>
