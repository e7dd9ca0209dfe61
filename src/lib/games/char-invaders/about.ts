import type { About } from '../../kit/about';

export const about: About = {
  id: 'char-invaders',
  title: 'Char Invaders',
  tagline: 'Type the letters to shoot the meteors before they land.',
  season: 1,
  takesWords: true,
  medals: [2500, 20_000, 150_000, 1_500_000],
  palette: { accent: '#5ef2c0', glow: '#ffd166', shade: '#0a2440' },
  credit: {
    title: /* @wc-ignore */ 'Char Invaders',
    url: 'https://github.com/btrajkovski/Char-Invaders',
  },
};
