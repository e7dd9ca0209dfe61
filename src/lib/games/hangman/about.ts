import type { About } from '../../kit/about';

export const about: About = {
  id: 'hangman',
  title: 'Hangman',
  tagline: 'Guess the word before the swing gives way.',
  season: 1,
  takesWords: true,
  medals: [1000, 4000, 6500, 7500],
  palette: { accent: '#ffe27a', glow: '#f2fbef', shade: '#143c30' },
  credit: {
    title: /* @wc-ignore */ 'Hangman (Бесилка)',
    url: 'https://github.com/jdimovska/HangMan-VP',
  },
};
