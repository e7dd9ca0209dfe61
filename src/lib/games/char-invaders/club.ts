import type { ClubExtras } from '../../kit/club';

export const club: ClubExtras = {
  words: {
    task: 'Pupils recall each answer, and type it to shoot down the meteor that carries its clue.',
    load: () => import('./words'),
  },
};
