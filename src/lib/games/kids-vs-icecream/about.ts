import type { About } from '../../kit/about';

export const about: About = {
  id: 'kids-vs-icecream',
  title: 'Kids vs IceCream',
  tagline: 'Lob scoops to the hungry kids who rush your ice-cream truck.',
  season: 1,
  medals: [30, 60, 100, 170],
  palette: { accent: '#8fd8ff', glow: '#ffc9a3', shade: '#123f55' },
  credit: {
    title: /* @wc-ignore */ 'Kids vs IceCream',
    url: 'https://github.com/vavio/Kids-vs-IceCream',
  },
};
