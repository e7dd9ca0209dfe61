import type { About } from '../../kit/about';

export const about: About = {
  id: 'dungeon',
  title: 'Dungeon',
  tagline: 'Climb seven floors, where every key and hit point is a decision.',
  season: 1,
  medals: [1000, 2500, 7500, 13_000],
  palette: { accent: '#ffc247', glow: '#ff9660', shade: '#2b1d1a' },
  credit: { title: 'MarioDungeon', url: 'https://github.com/Realself-Ma/MarioDungeon' },
};
