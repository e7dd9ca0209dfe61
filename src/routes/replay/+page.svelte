<script lang="ts">
  import { openGameWith } from '$lib/client/replay/open-game';
  import { Playback } from '$lib/client/replay/playback.svelte';
  import { InvalidLog } from '$lib/engine/log';
  import { hasWords } from '$lib/engine/words';
  import { findGame } from '$lib/games/catalog';
  import { aboutRun, hasScore, scoreText, type About } from '$lib/kit/about';
  import {
    checkReplayFileSize,
    NotAReplay,
    refuseFile,
    parseReplayFile,
  } from '$lib/protocol/replay-file';
  import Boards from '$lib/ui/boards/Boards.svelte';
  import Head from '$lib/ui/layout/Head.svelte';
  import GameLayout from '$lib/ui/layout/GameLayout.svelte';
  import Page from '$lib/ui/layout/Page.svelte';
  import { paletteStyle } from '$lib/ui/layout/palette';
  import Viewer from '$lib/ui/replay/Viewer.svelte';
  import ViewerTools from '$lib/ui/replay/ViewerTools.svelte';
  import Review from '$lib/ui/review/Review.svelte';

  let opened: { about: About; playback: Playback } | null = $state.raw(null);
  let problem = $state('');

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      checkReplayFileSize(file.size);
      const replay = parseReplayFile(await file.text());
      const entry = findGame(replay.game);
      if (!entry) refuseFile(`It is of "${replay.game}", a game that this arcade lacks.`);
      const playback = await Playback.open((await entry.load()).game, replay);
      opened = { about: aboutRun(entry.about, hasWords(replay.setup)), playback };
      problem = '';
    } catch (error) {
      opened = null;
      const isOfTheFile = error instanceof NotAReplay || error instanceof InvalidLog;
      problem = isOfTheFile
        ? `${file.name} cannot be played. ${error.message}`
        : 'The replay did not load.';
    }
  }

  function ondrop(event: DragEvent): void {
    event.preventDefault();
    void open(event.dataTransfer?.files[0]);
  }
</script>

<svelte:window {ondrop} ondragover={(event) => event.preventDefault()} />

{#if opened}
  {const { about, playback } = $derived(opened)}
  {const { score } = $derived(playback.replay)}
  <Head title="A replay of {about.title}" />
  <div style={paletteStyle(about)}>
    <GameLayout title={about.title}>
      {#snippet tools()}<ViewerTools {playback} />{/snippet}
      <Viewer {about} {playback} onplay={(request) => openGameWith(about.id, request)}>
        {#snippet headline()}{hasScore(about, score)
            ? `This run scored ${scoreText(about, score)}`
            : 'This run did not finish'}{/snippet}
        <a class="button primary" href="/play/{about.id}">Play ranked</a>
      </Viewer>
      {#snippet aside()}
        {#key playback}<Review {playback} />{/key}
        <h2>Top 5</h2>
        <Boards {about} />
        <button class="button" onclick={() => (opened = null)}>Open another file</button>
      {/snippet}
    </GameLayout>
  </div>
{:else}
  <Page title="Open a replay" description="Play a downloaded run, and check its score.">
    <div class="card stack">
      <label for="file">
        Choose a downloaded replay, or drop it here. It stays on this device.
      </label>
      <input
        id="file"
        type="file"
        onchange={({ currentTarget }) => open(currentTarget.files?.[0])}
      />
      <p role="alert">{problem}</p>
    </div>
  </Page>
{/if}
