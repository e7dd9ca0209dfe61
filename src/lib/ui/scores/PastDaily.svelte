<!-- @component The ways to play a daily that has closed. Its setup comes from its winner's run. -->
<script lang="ts">
  import { openGameWith } from '../../client/replay/open-game';
  import { requestFrom } from '../../client/replay/review';
  import { errorCodeOf, PAGE_TIMEOUT_MS, route, send } from '../../client/server/api';
  import type { Game } from '../../kit/game';
  import { errorText } from '../layout/error-text';

  interface Props {
    gameId: string;
    /** Not there until it has been downloaded. */
    game?: Game;
    winner: string;
  }
  const { gameId, game, winner }: Props = $props();
  let problem = $state('');

  async function practise(game: Game): Promise<void> {
    try {
      const request = route('GET /runs/{id}', { params: { id: winner } });
      const { replay } = await send(request, PAGE_TIMEOUT_MS);
      if (!replay) return void (problem = 'This daily has not closed yet.');
      await openGameWith(gameId, await requestFrom(game, replay, 0));
    } catch (error) {
      problem = errorText(errorCodeOf(error));
    }
  }
</script>

<div class="row">
  <a class="button primary" href="/play/{gameId}?challenge={winner}">Challenge the winner</a>
  <!-- Practice would hand the browser a secret game's answer. -->
  {#if game && !game.rules.view}
    <button class="button" onclick={() => practise(game)}>Practise this daily</button>
  {/if}
</div>
{#if problem}<p role="alert">{problem}</p>{/if}
