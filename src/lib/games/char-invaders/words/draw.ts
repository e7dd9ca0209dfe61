import { approach, clamp, clamp01, cycle, decay, pulse } from '../../../kit/easing';
import { Effects, Shake } from '../../../kit/effects';
import type { Frame, Scene } from '../../../kit/game';
import { drawAt, type Context, type Point, type Size } from '../../../kit/shapes';
import { drawText, legible } from '../../../kit/text';
import { about } from '../about';
import { drawCannon, drawSparks, drawWreck, type Pose } from '../draw/cannons';
import { addExplosion, addShockwave, LASER_SECONDS, paintLaser } from '../draw/effects';
import { ALARM, bearing, FIELD, INK, WHITE } from '../draw/layout';
import { drawTail, FIRE, lookOf } from '../draw/meteors';
import { drawTwinkles, SCENERIES } from '../draw/worlds';
import { answerOf, isOpen, questionOf, type WordEvent, type WordState } from '../rules/word-state';
import { drawCard, layOutCard, type Card, type CardLook } from './card';
import { drawProgress, drawPrompt, drawShield, drawSwarm } from './hud';
import { courseOf, groundOf, MARGIN, pivotsIn, placeOf } from './layout';

const { accent, glow: gold } = about.palette;
const SHAKE = { shot: 1.5, slip: 4, destroyed: 8, landed: 16 };
const HALF_LIFE_SECONDS = { aim: 0.09, recoil: 0.07, move: 0.08, jolt: 0.09, world: 0.2 };
/** A rock is chipped from the one size down to the other. */
const ROCK_SCALE = { whole: 1.5, last: 0.95 };
const TAIL_SCALE = 1.3;
const ROCK_ABOVE_CARD = 27;
const JOLT_HEIGHT = 10;
const JAM_TICKS = 20;
const METEORS_PER_WORLD = 5;
const STREAK_STEP = 5;
const CHIPS = {
  colours: [FIRE, '#a8878a', '#ffe9a3'],
  count: 6,
  speed: 220,
  size: 6,
  seconds: 0.5,
};

export function createScene(): Scene<WordState, WordEvent> {
  const effects = new Effects();
  const shake = new Shake();
  const poses: Pose[] = pivotsIn(FIELD).map(() => ({ angle: 0, recoil: 0 }));
  /** Events wait for the next frame, which knows where the meteor is. */
  const events: WordEvent[] = [];
  let laidOut: { key: string; card: Card } | undefined;
  let shown: { turn: number; y: number } | undefined;
  let lastWorld: number | undefined;
  /** How much of the last world still shows. */
  let fade = 0;
  let [seconds, shots, jolt] = [0, 0, 0];

  function cardOf(ctx: Context, state: WordState, sky: Size): Card {
    const [{ clue = '' }, { word }] = [questionOf(state), answerOf(state)];
    const key = [sky.width, clue, word].join('\n');
    if (laidOut?.key !== key) {
      laidOut = { key, card: layOutCard(ctx, clue, word, sky.width - 2 * MARGIN) };
    }
    return laidOut.card;
  }

  /** The card glides to its place, so that a hit is seen to push it back. */
  function follow(state: WordState, card: Card, frame: Frame): Point {
    const { x, y } = placeOf(state, frame.picture, card);
    const isStill = frame.calm || frame.seconds === 0;
    if (shown?.turn !== state.turn) shown = { turn: state.turn, y: shown ? card.height / 2 : y };
    shown.y = isStill ? y : approach(shown.y, y, frame.seconds, HALF_LIFE_SECONDS.move);
    jolt = isStill ? 0 : decay(jolt, frame.seconds, HALF_LIFE_SECONDS.jolt);
    return { x, y: shown.y };
  }

  function say(text: string, at: Point, sky: Size, colour: string, size: number): void {
    const margin = Math.min((text.length * legible(size)) / 2 + MARGIN, sky.width / 2);
    const place = { x: clamp(at.x, margin, sky.width - margin), y: Math.max(at.y, 56) };
    effects.float(text, place, { size, colour, outline: INK, maxWidth: sky.width });
  }

  function show(event: WordEvent, rock: Point, foot: Point, sky: Size): void {
    if (event.type === 'shot') {
      const cannon = shots++ % poses.length;
      const pivot = pivotsIn(sky)[cannon]!;
      poses[cannon] = { angle: bearing(pivot, rock), recoil: 1 };
      effects.add(LASER_SECONDS, (ctx, progress) => paintLaser(ctx, pivot, rock, accent, progress));
      effects.burst(rock, CHIPS);
      jolt = 1;
    } else if (event.type === 'slip') {
      say(event.key, { x: rock.x + 70, y: rock.y }, sky, ALARM, 26);
    } else if (event.type === 'destroyed') {
      const { points, bonus, streak } = event;
      addExplosion(effects, { at: rock, colour: FIRE, radius: 72 });
      if (bonus > 0) addShockwave(effects, { at: rock, colour: accent, radius: sky.width });
      if (points + bonus > 0) say(`+${points + bonus}`, rock, sky, bonus > 0 ? gold : accent, 26);
      if (streak > 0 && streak % STREAK_STEP === 0) {
        say(`${streak} in a row!`, { x: sky.width / 2, y: groundOf(sky) - 70 }, sky, gold, 24);
      }
    } else if (event.type === 'landed') {
      addExplosion(effects, { at: { x: foot.x, y: groundOf(sky) }, colour: FIRE, radius: 96 });
    }
    shake.kick((SHAKE as Partial<Record<string, number>>)[event.type] ?? 0);
  }

  function drawScenery(ctx: Context, { turn }: WordState, frame: Frame): void {
    const world = Math.floor(turn / METEORS_PER_WORLD);
    fade = world === (lastWorld ?? world) ? decay(fade, frame.seconds, HALF_LIFE_SECONDS.world) : 1;
    lastWorld = world;
    cycle(SCENERIES, world)(ctx, frame.picture);
    if (fade < 0.02) return;
    ctx.globalAlpha = fade;
    cycle(SCENERIES, world - 1)(ctx, frame.picture);
    ctx.globalAlpha = 1;
  }

  /** A meteor that lands wrecks the nearest cannon, until the next one comes. */
  function drawCannons(ctx: Context, state: WordState, rock: Point, frame: Frame): void {
    const jammed = isJammed(state);
    pivotsIn(frame.picture).forEach((pivot, cannon) => {
      const isNearest = Math.floor((rock.x / frame.picture.width) * poses.length) === cannon;
      if (state.meteor.end?.how === 'landed' && isNearest) {
        return drawWreck(ctx, pivot, frame.calm ? 0 : seconds);
      }
      const pose = poses[cannon]!;
      pose.recoil = decay(pose.recoil, frame.seconds, HALF_LIFE_SECONDS.recoil);
      pose.angle = approach(pose.angle, bearing(pivot, rock), frame.seconds, HALF_LIFE_SECONDS.aim);
      drawCannon(ctx, pivot, pose, jammed);
      if (jammed) drawSparks(ctx, pivot, frame.calm ? 0 : state.tick >> 2);
    });
  }

  function draw(ctx: Context, state: WordState, frame: Frame): void {
    seconds += frame.seconds;
    const time = frame.calm ? 0 : seconds;
    const { meteor } = state;
    const sky = frame.picture;
    const card = cardOf(ctx, state, sky);
    const foot = follow(state, card, frame);
    const rock = { x: foot.x, y: foot.y - card.height - ROCK_ABOVE_CARD - JOLT_HEIGHT * jolt };
    for (const event of events.splice(0)) show(event, rock, foot, sky);

    drawScenery(ctx, state, frame);
    drawTwinkles(ctx, sky, time);
    drawSwarm(ctx, state, sky, time);
    if (!state.calm) {
      const strength = isShielded(state) ? 0.6 + 0.4 * pulse(time, 0.8) : 0;
      drawShield(ctx, sky, courseOf(sky, card).shield, strength);
    }
    drawProgress(ctx, state, sky);
    ctx.save();
    shake.apply(ctx, frame);
    drawCannons(ctx, state, rock, frame);
    if (!meteor.end) drawRock(ctx, state, rock, time);
    effects.draw(ctx, frame);
    ctx.restore();
    drawPrompt(ctx, state, sky, foot);
    // Nothing may cover or shake the words.
    drawCard(ctx, card, foot, cardLookOf(state));
  }

  return { react: (event) => void events.push(event), draw };
}

const isJammed = ({ meteor: { slip, typed, end }, tick }: WordState): boolean =>
  !end && slip?.typed === typed && tick - slip.at < JAM_TICKS;

const isShielded = ({ meteor }: WordState): boolean =>
  !meteor.end && meteor.flown > meteor.parTicks;

function drawRock(ctx: Context, state: WordState, at: Point, seconds: number): void {
  const { comings } = questionOf(state);
  const bonus = comings > 1 ? 'fivefold' : null;
  const chipped = clamp01(state.meteor.typed / answerOf(state).keys.length);
  const scale = ROCK_SCALE.whole + (ROCK_SCALE.last - ROCK_SCALE.whole) * chipped;
  const { body, spin } = lookOf(bonus);
  drawAt(ctx, { ...at, scale: TAIL_SCALE }, () =>
    drawTail(ctx, { letter: state.turn, bonus }, { x: 0, y: 0 }, seconds),
  );
  body(ctx, at.x, at.y, spin * (state.turn + seconds), bonus ? scale * 0.8 : scale);
  if (bonus) drawText(ctx, `${comings}`, { x: at.x + 1, y: at.y }, { size: 20, colour: WHITE });
}

function cardLookOf(state: WordState): CardLook {
  const { typed, end, answers, shownAt } = state.meteor;
  // With two answers to choose from, one's blanks would mislead about the other.
  const hidden = answers.length > 1 ? 'cursor' : 'blanks';
  const rest = end || isOpen(state) ? 'letters' : hidden;
  if (end?.how === 'destroyed') return { typed, rest, edge: accent };
  if (isJammed(state)) return { typed, rest, edge: ALARM };
  if (end || shownAt !== undefined) return { typed, rest, edge: gold };
  return { typed, rest, edge: isShielded(state) ? FIRE : WHITE };
}
