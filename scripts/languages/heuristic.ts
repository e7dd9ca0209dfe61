// Tells the words that a player reads from the strings that a program reads.
import type { HeuristicFunc } from 'wuchale';

const SEEN = /^src\/(routes|lib\/(ui|client|games|kit))\/.*\.(svelte|ts)$/;
const UNSEEN = /\/(admin|rules)(\/|\.ts$)|\/(rulebook|sounds)\.ts$|[+.]server\.ts$/;
/** These say what is wrong with a replay file. */
const REPLAY_CHECKS =
  /^src\/lib\/(protocol\/replay-file|engine\/(advance|begin-replay|log|verify))\.ts$/;
export const MADE_UP_NAMES = 'src/lib/languages/made-up-names.ts';
const MANIFESTS = 'src/routes/manifests/[language].webmanifest/+server.ts';

/** Where messages are looked for. Rules, tunes and the operator's pages have none. */
export const hasMessages = (path: string): boolean =>
  (SEEN.test(path) && !UNSEEN.test(path)) ||
  REPLAY_CHECKS.test(path) ||
  [MADE_UP_NAMES, MANIFESTS].includes(path);

const CODE_ELEMENTS = /^(bdi|code|path)$/;
const CODE_ATTRIBUTES = /^(class|style|d|rel|href|transform|viewBox|download|accept|property)$/;
const CODE_CALLS = /^console\.|(^|\.)(route|querySelector(All)?|matches|closest|matchMedia)$/;
/** Such as ArrowLeft, Content-Type, an SVG path, the site's name, and the codes of keys that are words too. */
const CODE_WORDS =
  /^([A-Z][a-z]+-?[A-Z\d]\S*|M[-\d#.].*|Bearer .*|Replay Arcade|Key|Enter|Escape|Space|Tab|Backspace)$/;

/** In each of these, # stands for a value. */
const CAPITALISED = /^[A-Z](?=.*[a-z])/s;
const AFTER_A_VALUE = /^[+−-]?#[.,:]? (\S+ )*[A-Za-z]+[.,:!?]?( |$)/;
const SHOUTED = /^[A-Z]{2,}( [A-Z#!]+|!)+$/;
const SEVERAL_WORDS = /^[a-z']+ [a-z#]/;

export const isMessage: HeuristicFunc = ({ msgStr: [text = ''], details }) => {
  const { scope, element = '', attribute = '', call = '' } = details;
  if (CODE_ELEMENTS.test(element) || CODE_ATTRIBUTES.test(attribute) || CODE_CALLS.test(call))
    return false;
  // The Worker's only words for players are those of cards.
  if (details.file.startsWith('worker/')) return call === 'say' && 'message';
  if (scope === 'markup') return /[a-z]|[A-Z]{2}/.test(text) && 'message';
  const reads = [CAPITALISED, AFTER_A_VALUE, SHOUTED, SEVERAL_WORDS].some((shape) =>
    shape.test(text.replace(/\{\d\}/g, '#')),
  );
  return reads && !CODE_WORDS.test(text) && 'message';
};
