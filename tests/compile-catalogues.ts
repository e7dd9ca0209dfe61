import { getConfig, Hub } from 'wuchale';

/** A `Speaker` reads the compiled catalogues, which are not in the repository. */
export async function setup() {
  await Hub.create('build', getConfig, '.');
}
