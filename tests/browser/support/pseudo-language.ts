// A pseudo-language shows which words went through a catalogue, by writing them in letters that no
// other text has. The Macedonian build nearly is one. With its few Latin words taken out, such as
// "HP", any Latin word that is left is English that no translator can reach.
import { readCatalogue } from '../../../scripts/catalogues';
import names from '../../../src/lib/languages/names.json' with { type: 'json' };

export const PSEUDO_LANGUAGE = 'mk';

/** What stands between a message's values and elements, wherever it has Latin letters. */
const LATIN_IN_CATALOGUE = readCatalogue(PSEUDO_LANGUAGE)
  .flatMap(({ msgstr }) => msgstr)
  .flatMap((text) => text.split(/\{\w+\}|<\/?\d\/?>|#/))
  .map((piece) => piece.trim())
  .filter((piece) => /[A-Za-z]{2}/.test(piece));

const ADDRESS = /\S*127\.0\.0\.1\S*/g;

/** An init script. It notes every text that the page shows, reads out or paints, however briefly. */
export function watchTexts() {
  const texts = (window.shownTexts = new Set());
  const attributes = [
    ...['alt', 'aria-description', 'aria-label', 'aria-roledescription', 'aria-valuetext'],
    ...['label', 'placeholder', 'title'],
  ];

  function note(node) {
    const element = node instanceof Element ? node : node.parentElement;
    // A `code` holds a club's or a player's.
    if (element?.closest('script, style, noscript, code')) return;
    if (node instanceof Text) texts.add(node.data);
    if (node instanceof Element) for (const name of attributes) texts.add(node.getAttribute(name));
    node.childNodes.forEach(note);
  }
  let isHidden = false;
  new MutationObserver((changes) => {
    // The prerendered English is hidden until it has been translated. Then the whole page is noted.
    const wasHidden = isHidden;
    isHidden = document.documentElement.classList.contains('untranslated');
    if (isHidden) return;
    if (wasHidden) return note(document.documentElement);
    for (const { type, target, addedNodes } of changes)
      for (const node of type === 'childList' ? addedNodes : [target]) note(node);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: [...attributes, 'class'],
  });

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ['fillText', 'strokeText']) {
      const paint = prototype[method];
      prototype[method] = function (text, ...place) {
        texts.add(String(text));
        paint.call(this, text, ...place);
      };
    }
  }
}

/** The texts with English in them since the last call. `typed` is what the test itself gave the arcade. */
export async function englishShown(page, typed = []) {
  const texts = await page.evaluate(() => {
    const shown = [...window.shownTexts];
    window.shownTexts.clear();
    return shown;
  });
  const known = [...LATIN_IN_CATALOGUE, ...Object.values(names), ...typed].sort(
    (one, other) => other.length - one.length,
  );
  const unknownPart = (text) =>
    known.reduce((rest, piece) => rest.replaceAll(piece, ' '), text.replace(ADDRESS, ' '));
  return texts.filter((text) => text && /[A-Za-z]{2}/.test(unknownPart(text)));
}
