// The CPU time of one Worker on workerd, from V8's sampling profiler.
import { fetch } from 'miniflare';

const SAMPLE_MICROS = 100;

interface Profile {
  timeDeltas: number[];
}

/**
 * V8 takes samples only while the Worker's own isolate runs. So a long gap between two is time spent
 * waiting, or in D1 or a Durable Object, and each sample stands for the usual short gap.
 */
function busyMs({ timeDeltas }: Profile): number {
  const short = timeDeltas.filter((micros) => micros < 4 * SAMPLE_MICROS);
  const usual = short.reduce((sum, micros) => sum + micros, 0) / short.length || SAMPLE_MICROS;
  return (timeDeltas.length * usual) / 1000;
}

/** The milliseconds for which the Worker called `name` runs during `work`. */
export async function cpuMs(
  inspector: URL,
  name: string,
  work: () => Promise<unknown>,
): Promise<number> {
  const url = `http://${inspector.host}/core:user:${name}`;
  const socket = (await fetch(url, { headers: { Upgrade: 'websocket' } })).webSocket!;
  const waiting: ((result: { profile: Profile }) => void)[] = [];
  socket.addEventListener('message', ({ data }) => {
    const { id, result } = JSON.parse(data as string);
    waiting[id]?.(result);
  });
  socket.accept();
  const send = (method: string, params = {}): Promise<{ profile: Profile }> =>
    new Promise((resolve) => {
      socket.send(JSON.stringify({ id: waiting.push(resolve) - 1, method, params }));
    });

  await send('Profiler.enable');
  await send('Profiler.setSamplingInterval', { interval: SAMPLE_MICROS });
  await send('Profiler.start');
  await work();
  const { profile } = await send('Profiler.stop');
  socket.close();
  return busyMs(profile);
}
