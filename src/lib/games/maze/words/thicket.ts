// The leaves that hide all of the garden but what the lantern shows.
import { cycle, scatter, TURN } from '../../../kit/easing';
import { fillOval, withAlpha, type Box, type Point, type Size } from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { FIELD, TILE } from '../draw/layout';
import { SIGHT_TILES } from './plan';

const TILES_ACROSS = 11.5;
export const ZOOM = FIELD.width / (TILES_ACROSS * TILE);
const SIGHT = SIGHT_TILES * TILE * ZOOM;

/** Shares of the picture's height. Signposts.svelte leaves the lane and the hedgehog clear. */
export const LANE_SHARE = 0.12;
const CENTRE_SHARE = 0.64;

const SHADE = '#08170f';
/** From the deepest to the one that the lantern lights most. */
const LEAVES = ['#0b2016', '#0e281b', '#123220', '#183f25', '#20502b', '#2b6431'];
const LEAF_SPACING = 30;
const RIM_LEAVES = 110;

/** The picture takes the whole room, so that the signposts laid over it stand where they should. */
export function fit({ width, height }: Size): Box {
  const scale = FIELD.width / Math.min(width, height);
  return { x: 0, y: 0, width: width * scale, height: height * scale };
}

export const centreIn = ({ width, height }: Size): Point => ({
  x: width / 2,
  y: height * CENTRE_SHARE,
});

export const drawThicket = createLayer((ctx, size) => {
  const centre = centreIn(size);
  const dark = ctx.createRadialGradient(
    centre.x,
    centre.y,
    SIGHT * 0.55,
    centre.x,
    centre.y,
    SIGHT,
  );
  dark.addColorStop(0, withAlpha(SHADE, 0));
  dark.addColorStop(0.8, withAlpha(SHADE, 0.55));
  dark.addColorStop(1, SHADE);
  ctx.fillStyle = dark;
  ctx.fillRect(0, 0, size.width + 1, size.height + 1);

  function paintLeaf(x: number, y: number, id: number): void {
    const light = (SIGHT / Math.hypot(x - centre.x, y - centre.y)) ** 3;
    const tone = Math.min(LEAVES.length - 1, light * 3.4 + scatter(id, 4) * 2.6);
    ctx.save();
    ctx.translate(x, y);
    ctx.rotate(scatter(id, 3) * TURN);
    fillOval(ctx, SHADE, 1, 2, 22, 13);
    fillOval(ctx, cycle(LEAVES, tone), 0, 0, 20, 11);
    ctx.restore();
  }

  let id = 0;
  for (let top = 0; top < size.height + LEAF_SPACING; top += LEAF_SPACING) {
    for (let left = 0; left < size.width + LEAF_SPACING; left += LEAF_SPACING) {
      const x = left - scatter(++id, 1) * LEAF_SPACING;
      const y = top - scatter(id, 2) * LEAF_SPACING;
      if (Math.hypot(x - centre.x, y - centre.y) > SIGHT) paintLeaf(x, y, id);
    }
  }
  for (let leaf = 0; leaf < RIM_LEAVES; leaf++) {
    const [angle, reach] = [(leaf / RIM_LEAVES) * TURN, SIGHT + 8 - 20 * scatter(leaf, 5)];
    paintLeaf(centre.x + Math.cos(angle) * reach, centre.y + Math.sin(angle) * reach, leaf);
  }
});
