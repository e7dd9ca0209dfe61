import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];
const FOR_PLAYERS_AND_TEACHERS = ['docs/playing.md', 'docs/getting-better.md', 'docs/clubs.md'];

/** A page without its code blocks, whose `#` and brackets are not Markdown. */
const read = (page) => readFileSync(page, 'utf8').replace(/^```[^]*?^```/gm, '');

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

/** The anchors that GitHub gives a page's headings. */
const anchors = (page) =>
  matches(read(page), /^#+ (.+)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function resolves(page, link) {
  const [path, anchor] = link.split('#');
  const target = path ? join(dirname(page), path) : page;
  return existsSync(target) && (!anchor || anchors(target).includes(anchor));
}

test.each(PAGES)('every link and picture in %s leads to a file and a heading', (page) => {
  const links = matches(read(page), /(?:\]\(|src=")(?!https?:)([^)"]+)/g);
  expect(links.filter((link) => !resolves(page, link))).toEqual([]);
});

test.each(FOR_PLAYERS_AND_TEACHERS)('%s uses no term from the glossary', (page) => {
  const glossary = read('docs/architecture.md').split('## Glossary')[1].split('\n## ')[0];
  const terms = matches(glossary, /^\| ([a-z][a-z ]*?) +\|/gm);
  expect(terms).toContain('referee');

  const prose = read(page).replace(/\]\([^)]+\)/g, ']');
  const isUsed = (term) => new RegExp(`\\b${term}(s|t|ed|ing)?\\b`, 'i').test(prose);
  expect(terms.filter(isUsed)).toEqual([]);
});
