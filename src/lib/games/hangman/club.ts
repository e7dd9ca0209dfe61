import type { ClubExtras } from '../../kit/club';
import Options from './RoundOptions.svelte';

export const club: ClubExtras = {
  Options,
  words: {
    task: 'Pupils spell each answer, letter by letter.',
    load: () => import('./words'),
  },
};
