import type { Medal } from '../../kit/medals';

export const medalName = (medal: Medal): string =>
  ({ bronze: 'Bronze', silver: 'Silver', gold: 'Gold', diamond: 'Diamond' })[medal];
