import type { About } from '../../kit/about';

export const about: About = {
  id: 'colorstack',
  title: 'Colorstack',
  tagline: 'Line up three gems of a colour before the well fills.',
  season: 1,
  medals: [20, 45, 65, 90],
  palette: { accent: '#ff7ac8', glow: '#7df3ff', shade: '#24104f' },
  credit: {
    title: /* @wc-ignore */ 'Colorstack',
    url: 'https://github.com/StefanScheunemann/Colorstack',
  },
};
