// The CPU time that each route takes in the plain Worker, which the free plan allows 10 ms.
import { Miniflare, type WorkerOptions } from 'miniflare';
import { BUILT_ASSETS, BUILT_WORKER } from '../cli/paths';
import { builtModules } from '../cli/runtime';
import { newKey } from '../tests/browser/support/seeding';
import { ADMIN_TOKEN, heavyRequests, type Call, type Requests } from './cpu-requests';
import { bindings, ERRORS_ONLY, withEmptyData } from './own-worker';
import { cpuMs } from './profiler';
import { ms, type Row } from './row';

const TARGET_MS = 5;
const WARM_UPS = 5;
const SAMPLES = 10;
/** Each route has a copy of the Worker, and Miniflare is slow to start many at once. */
const COPIES_AT_ONCE = 8;
/** The copy that holds the Durable Objects, and answers what is not measured. */
const OBJECTS = 'objects';

/** A copy of the built Worker, in an isolate of its own, at the host `name`. */
function copy(name: string): WorkerOptions {
  const shared = bindings();
  const objects = Object.entries(shared.durableObjects!).map(([binding, object]) => [
    binding,
    { ...(object as object), scriptName: name === OBJECTS ? undefined : OBJECTS },
  ]);
  return {
    ...shared,
    name,
    routes: [`http://${name}/*`],
    modulesRoot: BUILT_WORKER,
    modules: builtModules(),
    bindings: { ADMIN_TOKEN },
    durableObjects: Object.fromEntries(objects),
    serviceBindings: { ASSETS: { disk: { path: BUILT_ASSETS } } },
  };
}

async function send(runtime: Miniflare, host: string, call: Call): Promise<string> {
  const { method, path, key } = call;
  const body = JSON.stringify(call.body);
  const headers = {
    'CF-Connecting-IP': key === ADMIN_TOKEN ? host : newKey(),
    ...(key && { Authorization: `Bearer ${key}` }),
    ...(body && { 'Content-Length': String(Buffer.byteLength(body)) }),
  };
  const reply = await runtime.dispatchFetch(`http://${host}${path}`, { method, headers, body });
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${method} ${path} got ${reply.status}: ${text.slice(0, 200)}`);
  return text;
}

async function measure(
  runtime: Miniflare,
  host: string,
  prepare: Requests[string],
): Promise<Record<'cold' | 'warm', number>> {
  const inspector = await runtime.getInspectorURL();
  async function meanOf(count: number): Promise<number> {
    const calls: Call[] = [];
    while (calls.length < count) calls.push(await prepare());
    const total = await cpuMs(inspector, host, async () => {
      for (const call of calls) await send(runtime, host, call);
    });
    return total / count;
  }
  const cold = await meanOf(1);
  for (let n = 0; n < WARM_UPS; n++) await send(runtime, host, await prepare());
  return { cold, warm: await meanOf(SAMPLES) };
}

/** A route that is added to the API and not to `heavyRequests` must not go unnoticed. */
function unmeasured(api: { paths: Record<string, object> }, requests: Requests): Row[] {
  const measured = Object.keys(requests).map((name) => name.split(',')[0]);
  return Object.entries(api.paths)
    .flatMap(([path, methods]) => Object.keys(methods).map((m) => `${m.toUpperCase()} ${path}`))
    .filter((route) => !measured.includes(route))
    .map((route) => row(route, 'not measured', '', false));
}

function row(route: string, measured: string, baseline: string, met: boolean): Row {
  return { what: `CPU time: ${route}`, measured, baseline, target: `under ${TARGET_MS} ms`, met };
}

export const cpu = (): Promise<Row[]> =>
  withEmptyData(async (data) => {
    const options = { ...ERRORS_ONLY, defaultPersistRoot: data, cf: false, inspectorPort: 0 };
    const runtime = new Miniflare({ ...options, workers: [copy(OBJECTS)] });
    try {
      const ask = async (call: Call): ReturnType<Response['json']> =>
        JSON.parse(await send(runtime, OBJECTS, call));
      const requests = await heavyRequests(ask, await runtime.getD1Database('DB'));
      const rows = unmeasured(await ask({ method: 'GET', path: '/api/openapi.json' }), requests);
      const waiting = Object.entries(requests);
      while (waiting.length > 0) {
        const group = waiting.splice(0, COPIES_AT_ONCE);
        const hosts = group.map((_, index) => `route-${waiting.length}-${index}`);
        await runtime.setOptions({ ...options, workers: [OBJECTS, ...hosts].map(copy) });
        for (const [index, [route, prepare]] of group.entries()) {
          rows.push(
            await measure(runtime, hosts[index], prepare).then(
              ({ cold, warm }) =>
                row(route, `${ms(warm)} warm`, `${ms(cold)} cold`, warm < TARGET_MS),
              (error: Error) => row(route, error.message, '', false),
            ),
          );
        }
      }
      return rows;
    } finally {
      await runtime.dispose();
    }
  });
