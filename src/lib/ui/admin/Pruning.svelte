<script lang="ts">
  import { route } from '../../client/server/api';
  import { MAX_PRUNE_DAYS, PRUNE_AT_ONCE_RUNS } from '../../protocol/limits';
  import { admin } from './session.svelte';
  import { runCount } from './format';

  let days = $state(90);
  let busy = $state(false);

  /** Goes through the old runs a batch at a time. Gives nothing if a batch fails. */
  async function sweep(
    method: 'GET' | 'DELETE',
    age: number,
    most: number,
  ): Promise<number | undefined> {
    let total = 0;
    let after: string | undefined;
    for (;;) {
      const batch = await admin.send(
        route(`${method} /admin/spare-runs`, { query: { days: age, after } }),
      );
      if (!batch) return undefined;
      total += batch.runs;
      if (!batch.next || total >= most) return total;
      after = batch.next;
      admin.notice = `${runCount(total)} so far…`;
    }
  }

  async function countThenPrune(age: number): Promise<void> {
    const spare = await sweep('GET', age, Infinity);
    if (spare === undefined) return;
    if (!spare || admin.asking) {
      admin.notice = `${spare ? runCount(spare) : 'No run'} of that age can be pruned.`;
      return;
    }
    admin.notice = '';
    const limit =
      spare > PRUNE_AT_ONCE_RUNS
        ? ` About ${runCount(PRUNE_AT_ONCE_RUNS)} go at a time, to spare the daily quota.`
        : '';
    const question = {
      question: `Prune ${runCount(spare)}?`,
      detail: `Their replays are deleted, and their links say so. This cannot be undone.${limit}`,
      yes: 'Prune',
    };
    if (!(await admin.confirm(question))) return;
    const pruned = await sweep('DELETE', age, PRUNE_AT_ONCE_RUNS);
    admin.announce(pruned === undefined ? admin.notice : `Pruned ${runCount(pruned)}.`);
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await countThenPrune(days);
    busy = false;
  }
</script>

<section class="card stack">
  <h2>Make room</h2>
  <p class="dim">
    Every run is kept until you prune it. A run stays if it is somebody's best or next best on any
    board, or would be after an unban or an undo. So does one that is hidden, has challengers, or
    awaits a look.
  </p>
  <form class="one-field" {onsubmit}>
    <label for="days">Runs older than this many days</label>
    <input id="days" type="number" min="1" max={MAX_PRUNE_DAYS} required bind:value={days} />
    <button class="button" aria-disabled={busy}>Count them</button>
  </form>
</section>
