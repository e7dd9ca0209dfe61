// A list's page has an address of its own, so that Back and a reload work there.
import { goto } from '$app/navigation';

const START = '#words/';

export const listLink = (title: string): string => `${START}${new URLSearchParams({ title })}`;

export const linkedTitle = ({ hash }: URL): string | null =>
  hash.startsWith(START) ? new URLSearchParams(hash.slice(START.length)).get('title') : null;

export const openList = (title: string, replaceState = false): Promise<void> =>
  goto(listLink(title), { replaceState });

export const leaveList = (): Promise<void> => goto('#words', { replaceState: true });
