import { spell } from '../../../engine/spelling';
import { Effects, Shake } from '../../../kit/effects';
import type { Scene } from '../../../kit/game';
import { drawAt, type Context, type Point } from '../../../kit/shapes';
import { drawText } from '../../../kit/text';
import { drawBoard, drawGrain } from '../draw/board';
import { chalk, STAR } from '../draw/chalk';
import { drawClock } from '../draw/clock';
import { drawFigure } from '../draw/figure';
import { drawMisses, missAt } from '../draw/letters';
import { PINK, SLATE, WHITE, YELLOW } from '../draw/palette';
import { CONFETTI, DUST, Swing } from '../draw/swing';
import type { Event } from '../rules/word-state';
import type { View } from '../rules/word-view';
import type { Live } from './controls';
import { layoutOf, placesOf, type Layout, type Places } from './layout';
import { asksToGoOn, shownIn } from './shown';
import { drawAnswer, drawClue } from './writing';

/** Where the solo game has the middle of its lives. */
const LIVES = { x: missAt(1).x, y: (missAt(1).y + missAt(4).y) / 2 };

const livesOffset = ({ lives }: Layout): Point => ({ x: lives.x - LIVES.x, y: lives.y - LIVES.y });

/** How many words were found. It stands in for the clock while none runs. */
function drawStar(ctx: Context, found: number, seconds: number, scale: number): void {
  const star = { x: 0, y: 0, scale: 5.6 * scale, angle: 0.08 * Math.sin(seconds * 1.5) };
  drawAt(ctx, star, () => chalk(ctx, STAR, YELLOW, 0.7));
  drawText(ctx, String(found), { x: 1, y: 3 }, { size: 20, colour: WHITE, maxWidth: 40 });
}

/** A replay has no `live` and no panel, so its clues are written on the board. */
export function createScene(live?: Live): Scene<View, Event> {
  const effects = new Effects();
  const shake = new Shake();
  let swing = new Swing();
  /** As of the last frame. An event is about the word that was on the board then. */
  let drawn: { number: number; layout: Layout; places: Places; calm: boolean } | undefined;

  return {
    react(event) {
      if (event.type === 'second' || !drawn) return;
      const { layout, places, calm } = drawn;
      if (event.type === 'ended') {
        swing.end();
        if (event.outcome !== 'won') return shake.kick(8);
        const { x, y, width } = layout.word;
        effects.burst({ x: x + width / 2, y }, CONFETTI);
        const style = { size: 24, colour: YELLOW, outline: SLATE };
        if (!calm) effects.float(`+${event.score}`, { x: x + width / 2, y }, style);
        return;
      }
      swing.guess(event.letter, event.type === 'wrong');
      if (event.type === 'wrong') {
        shake.kick(5);
        const [miss, offset] = [missAt(event.count - 1), livesOffset(layout)];
        const at = { x: miss.x + offset.x, y: miss.y + offset.y };
        return effects.burst(at, { ...DUST, colours: [PINK] });
      }
      for (const place of event.places) {
        const point = places.points[place];
        if (point) effects.burst(point, DUST);
      }
    },

    draw(ctx, view, frame) {
      const shown = shownIn(view);
      const { number, clue, outcome } = shown;
      const { picture } = frame;
      const layout = layoutOf(picture, !live && !!clue);
      const characters = spell(shown.pattern).map(({ text }) => text);
      const places = placesOf(characters, layout.word);
      if (drawn && drawn.number !== number) swing = new Swing();
      drawn = { number, layout, places, calm: view.calm };
      swing.pass(frame.seconds);
      const seconds = frame.calm ? 0 : swing.now;
      // A run that is cut short shows its word, but nobody falls for that.
      const standing = { ...view, ...shown, word: outcome ? shown.word : undefined };
      const showsClock = !view.calm && (!outcome || outcome === 'out_of_time');

      drawBoard(ctx, picture);
      ctx.save();
      shake.apply(ctx, frame);
      drawAt(ctx, layout.swing, () => drawFigure(ctx, swing.poseOf(standing, seconds)));
      const { scale, ...clock } = layout.clock;
      drawAt(ctx, clock, () => {
        if (!showsClock) return drawStar(ctx, view.found, seconds, scale);
        // The alarm rings for a moment, and not for as long as the run waits.
        drawClock(ctx, standing, seconds, frame.calm || asksToGoOn(view), scale);
      });
      drawAt(ctx, livesOffset(layout), () => drawMisses(ctx, shown, swing.ageOf));
      ctx.restore();
      drawGrain(ctx, picture);
      // Over the grain, which would hide an accent or pass for one.
      drawAnswer(ctx, shown, places, swing.ageOf, seconds);
      if (!live && clue) drawClue(ctx, clue, layout.clue);
      effects.draw(ctx, frame);
    },
  };
}
