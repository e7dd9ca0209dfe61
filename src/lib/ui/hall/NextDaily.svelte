<!-- @component The time until the next dailies. -->
<script lang="ts">
  import { dateText } from '../../languages/dates';
  import { DAY_MS, nextMidnight } from '../../protocol/calendar';

  const MINUTE_MS = 60_000;

  /** `day` is the server's. */
  const { day }: { day: string } = $props();
  let now = $state(Date.now());
  const comesAt = $derived(nextMidnight(Date.parse(day)));
  /** Within a day, whatever this device's clock says. */
  const minutes = $derived(Math.ceil(Math.min(DAY_MS, Math.max(1, comesAt - now)) / MINUTE_MS));

  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  });
</script>

New ones come in {Math.floor(minutes / 60)} h {minutes % 60} min, at {dateText(comesAt, {
  timeStyle: 'short',
})}.
