import { speakerFor } from '../../link-speaker';
import type { LayoutLoad } from './$types';

export const prerender = false;

export const load: LayoutLoad = async ({ url }) => ({ speaker: await speakerFor(url) });
