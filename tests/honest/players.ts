import { QUIT } from '$lib/engine/log';
import { between, pick } from '$lib/engine/random';
import { SKILLS } from '../bots/bot';
import { BOTS } from '../bots/every-game';
import { candidatesFor, likeliestLetter } from '../bots/hangman';

const HUMAN_SKILLS = [SKILLS.novice, SKILLS.fair, SKILLS.expert];

/** Has `act` called only after a wait of `least` to `most` beats, drawn anew each time. */
function unhurried(random, least, most, act) {
  let beatsLeft = between(random, least, most);
  return (view) => {
    if (beatsLeft-- > 0) return [];
    beatsLeft = between(random, least, most);
    return act(view);
  };
}

/** Waits for each answer until only one word fits, and then types the rest of it ahead. */
function guess(view) {
  const pending = view.pending ?? [];
  const [word, ...others] = candidatesFor(view);
  if (others.length > 0) return pending.length > 0 ? [] : [likeliestLetter(view).charCodeAt(0)];
  const hidden = [...word].filter((letter) => !view.pattern.includes(letter));
  const untyped = hidden.map((letter) => letter.charCodeAt(0)).find((it) => !pending.includes(it));
  return untyped ? [untyped] : [];
}

/** The hands of a person who plays `run` for `beats`, or longer if they have yet to score. */
export function handsFor(rules, run, random, beats) {
  // A score of 0 cannot rank, and in the two thinking games a few slips can lead to one.
  if (rules.clock === 'referee') return unhurried(random, 30, 70, guess);
  const inTurns = rules.clock === 'turns';
  const bot = BOTS[rules.id].skilled(inTurns ? SKILLS.perfect : pick(random, HUMAN_SKILLS), random);
  // A bot that plans ahead keeps the first state that it sees, and a reload makes a new one.
  const seen = {};
  const play = (state) => bot(inTurns ? Object.assign(seen, state) : state, run.tick);
  const hands = inTurns ? unhurried(random, 6, 30, play) : play;
  return (state) => (beats-- <= 0 && run.score > 0 ? [QUIT] : hands(state));
}
