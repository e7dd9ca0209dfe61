// Cuts the display font into the parts that pages need, so that each language downloads only its own.
// Run `npx tsx scripts/font.ts` after changing them, and keep each `unicode-range` in src/styles/fonts.css in step.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { ALPHABETS } from '../src/lib/engine/alphabets';
import { chineseOnCards } from './catalogues';

const SOURCES = 'node_modules/@fontsource/press-start-2p/files';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** They are never used, and weigh a tenth of the font. */
const NO_LIGATURES = { targetFormat: 'woff2' as const, keepFeatures: [] };

const PARTS = [
  { name: 'basic', script: 'latin', characters: `${ASCII}\u00a0·×–…` },
  { name: 'german', script: 'latin', characters: 'ÄÖÜäöüß„“' },
  {
    name: 'macedonian',
    script: 'cyrillic',
    characters: `${ALPHABETS.mk}${ALPHABETS.mk.toLowerCase()}ЀЍѐѝ`,
  },
];

for (const { name, script, characters } of PARTS) {
  const source = readFileSync(`${SOURCES}/press-start-2p-${script}-400-normal.woff`);
  const font = await subsetFont(source, characters, NO_LIGATURES);
  writeFileSync(`src/press-start-2p-${name}.woff2`, font);
}

// Pages set Chinese in the system's font, but a card has to bring its own.
const CHINESE = 'fusion-pixel-12px-proportional-sc';
const chinese = readFileSync(
  `node_modules/@fontsource/${CHINESE}/files/${CHINESE}-latin-400-normal.woff`,
);
writeFileSync(
  'worker/cards/fusion-pixel-chinese.woff',
  await subsetFont(chinese, chineseOnCards(), { targetFormat: 'woff' }),
);
