<script lang="ts">
  import { usesClubWords } from '../../client/club/club-words';
  import { loadClubGame } from '../../client/club/games';
  import { Playback } from '../../client/replay/playback.svelte';
  import { route, send } from '../../client/server/api';
  import type { Round } from '../../protocol/club-schemas';
  import Canvas from '../game/Canvas.svelte';

  const ASK_EVERY_MS = 5000;
  const REST_MS = 3000;

  /** Key it by the run. */
  interface Props {
    round: Round;
    run: string;
    name: string;
    hostKey: string;
  }
  const { round, run, name, hostKey }: Props = $props();
  let playback: Playback | undefined = $state.raw();
  let restedMs = 0;

  /**
   * A secret is asked for with no key, so the server keeps it hidden while anybody can still guess.
   * A club's word always takes a key, and the projector decides whether the room may see it.
   */
  async function load(): Promise<Playback | undefined> {
    const loaded = (await loadClubGame(round.game)).game;
    const key = loaded.rules.clock === 'referee' && !usesClubWords(round) ? undefined : hostKey;
    const { replay } = await send(route('GET /runs/{id}', { key, params: { id: run } }));
    return replay ? Playback.open(loaded, replay) : undefined;
  }

  $effect(() => {
    if (playback) return;
    const ask = (): void => void load().then((opened) => (playback ??= opened), console.warn);
    const timer = setInterval(ask, ASK_EVERY_MS);
    ask();
    return () => clearInterval(timer);
  });

  function paint(ctx: CanvasRenderingContext2D, elapsedMs: number): void {
    const shown = playback!;
    restedMs = shown.finished ? restedMs + elapsedMs : 0;
    if (restedMs > REST_MS) shown.seek(0);
    shown.playing = !shown.finished;
    shown.frame(ctx, elapsedMs);
  }
</script>

{#if playback}
  <figure>
    <figcaption>The winning run, by <bdi translate="no">{name}</bdi></figcaption>
    <div>
      <Canvas field={playback.game.field} label="The replay" {paint} />
      {#if playback.game.Overlay}<playback.game.Overlay view={playback.presenter.view} />{/if}
    </div>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4em;
    height: 100%;
  }

  div {
    position: relative;
  }
</style>
