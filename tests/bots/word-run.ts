import { wordRules } from '../../src/lib/games/maze/rules/words';
import { playerRandom, playRun } from './bot';
import { wordPlayer } from './maze-words';

/** A whole run of Maze's word mode as one chunk, with the first `right` of its words right. */
export function chunkKnowing(setup, right) {
  const known = setup.words.slice(0, right).map(({ word }) => word);
  const pupil = wordPlayer({ known: (word) => known.includes(word) }, playerRandom(0));
  const { ticks, inputs, score } = playRun(wordRules, setup, pupil).replay;
  return { from: 0, to: ticks, inputs, score };
}
