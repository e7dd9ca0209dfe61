// The server renders every page in English. A link's preview is translated by a `Speaker`.
import toRuntime, { type Runtime } from 'wuchale/runtime';
import { loadCatalog } from './.wuchale/main.proxy.sync.js';

export const getRuntime = (part: string): Runtime => toRuntime(loadCatalog(part, 'en'));
export const getRuntimeRx = getRuntime;
