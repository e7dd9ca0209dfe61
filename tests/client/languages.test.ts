import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { matchLanguage } from '$lib/languages/speaker';

const CODES = ['en', 'de', 'pt-PT', 'pt-BR'];

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** Runs the first script of app.html, on a site that speaks `CODES`. */
function openPage(languages, localStorage = {}) {
  const [, script] = /<script[^>]*>(.*?)<\/script>/s.exec(readFileSync('src/app.html', 'utf8'));
  const links = [];
  const document = {
    documentElement: {},
    currentScript: { dataset: { languages: CODES.join(' ') } },
    head: { append: ({ href }) => links.push(href) },
    createElement: () => ({}),
  };
  runInNewContext(script, { document, navigator: { languages }, history: {}, localStorage });
  return { lang: document.documentElement.lang, links };
}

test.each([
  ['pt-BR', 'pt-BR'],
  ['pt-br', 'pt-BR'],
  ['pt', 'pt-PT'],
  ['pt-AO', 'pt-PT'],
  ['de-AT', 'de'],
])('a browser or a link that asks for %s gets %s', (tag, code) => {
  expect(openPage(['fr', tag, 'en'])).toEqual({
    lang: code,
    links: [`/manifests/${code}.webmanifest`],
  });
  expect(matchLanguage(tag, CODES)).toBe(code);
});

test('a chosen language with a region is remembered', () => {
  expect(openPage(['de'], { 'arcade.language': '"pt-BR"' }).lang).toBe('pt-BR');
});

test.each([
  ['pt-BR', ['# ponto', '# pontos'], { 0: '0 ponto', 2: '2 pontos', 1234: '1.234 pontos' }],
  ['ru', ['# очко', '# очка', '# очков'], { 21: '21 очко', 3: '3 очка', 5: '5 очков' }],
  ['zh', ['# point', '# points'], { 2: '2 points' }],
])('in %s, a count takes its own form and figures', async (lang, forms, expected) => {
  vi.stubGlobal('document', { documentElement: { lang } });
  const { plural } = await import('$lib/languages/plural');
  for (const [count, text] of Object.entries(expected))
    expect(plural(Number(count), forms)).toBe(text);
});
