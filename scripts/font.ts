// Cuts the display font down to the characters that nearly every page needs. Run it with
// `npx tsx scripts/font.ts` after changing them, and keep the `unicode-range` in src/app.css in step.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const SOURCE = 'node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

const font = await subsetFont(readFileSync(SOURCE), `${ASCII}\u00a0·×–…`, {
  targetFormat: 'woff2',
});
writeFileSync('src/press-start-2p-basic.woff2', font);
