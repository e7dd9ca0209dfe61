import { pulse, scatter } from '../../../kit/easing';
import {
  fillBox,
  fillGradient,
  fillOval,
  fillPolygon,
  glow,
  ORIGIN,
  verticalGradient,
  withAlpha,
  type Context,
  type Size,
} from '../../../kit/shapes';
import { createLayer } from '../../../kit/sprite';
import { GROUND_HEIGHT, INK, WHITE } from './layout';

export interface World {
  name: string;
  /** From the zenith down to the horizon. */
  sky: readonly [string, string, string];
  /** The colour of the letters, and of the colony's lights. */
  label: string;
  planet: string;
}

export const WORLDS: readonly World[] = [
  {
    name: 'MOON BASE',
    sky: ['#040a22', '#0b2f55', '#1b8a8f'],
    label: '#ffffff',
    planet: '#58b7e8',
  },
  {
    name: 'RED DUNES',
    sky: ['#1a0718', '#571a30', '#d9663a'],
    label: '#ffeaa0',
    planet: '#f2a477',
  },
  {
    name: 'ACID MARSH',
    sky: ['#03140f', '#0c3d2e', '#6f9e2f'],
    label: '#dcff9e',
    planet: '#58c99a',
  },
  {
    name: 'ICE RINGS',
    sky: ['#0a1033', '#263c85', '#86b4e0'],
    label: '#b5f6ff',
    planet: '#c9d4ff',
  },
  {
    name: 'ROSE NEBULA',
    sky: ['#12052b', '#431463', '#c9458f'],
    label: '#ffd3f1',
    planet: '#f58ac0',
  },
];

const LEVELS_PER_WORLD = 3;
const AREA_PER_STAR = 2600;
const TWINKLING_STARS = 18;
const TOWER_SPACING = 30;

/** The world changes on levels 3, 6, 9 and so on, as the speed does. */
export const worldAt = (level: number): number =>
  Math.floor(level / LEVELS_PER_WORLD) % WORLDS.length;

/** By world, everything in its scenery that keeps still, at any size. */
export const SCENERIES = WORLDS.map((_, index) =>
  createLayer((ctx, size) => paintWorld(ctx, size, index)),
);

function paintWorld(ctx: Context, size: Size, index: number): void {
  const world = WORLDS[index]!;
  const { width, height } = size;
  const horizon = height - GROUND_HEIGHT;
  fillBox(ctx, { ...ORIGIN, ...size }, verticalGradient(ctx, 0, horizon, world.sky));
  glow(ctx, { x: width * 0.2, y: height * 0.4 }, height * 0.45, world.planet, 0.16);
  for (let star = 0; star < (width * height) / AREA_PER_STAR; star++) {
    const [x, y] = [scatter(star, index) * width, scatter(star, 11) * horizon];
    fillOval(ctx, withAlpha(WHITE, 0.7 * (1 - y / horizon)), x, y, 0.5 + scatter(star, 12) ** 4);
  }
  paintPlanet(ctx, size, index);
  paintRidge(ctx, size, 150, index + 20, withAlpha(world.sky[1], 0.55));
  paintRidge(ctx, size, 85, index + 30, world.sky[1]);
  paintColony(ctx, size, world);
}

function paintPlanet(ctx: Context, { width, height }: Size, index: number): void {
  const { planet, sky } = WORLDS[index]!;
  const radius = 52 + 30 * scatter(index, 3);
  const ring = (from: number): void => {
    ctx.strokeStyle = withAlpha(planet, 0.3);
    for (const reach of [1.45, 1.75]) {
      ctx.lineWidth = 20 / reach ** 2;
      ctx.beginPath();
      ctx.ellipse(0, 0, radius * reach, radius * reach * 0.22, 0, from, from + Math.PI);
      ctx.stroke();
    }
  };
  ctx.save();
  ctx.translate(width * (index % 2 ? 0.22 : 0.78), height * 0.3);
  ctx.rotate(index % 2 ? 0.4 : -0.35);
  glow(ctx, ORIGIN, radius * 2, planet, 0.25);
  ring(Math.PI);
  fillOval(ctx, sky[1], 0, 0, radius);
  const bands = [0.75, 0.45, 0.6, 0.3, 0.42, 0.15, 0.2, 0].map((light) => withAlpha(planet, light));
  fillOval(ctx, verticalGradient(ctx, -radius, radius, bands), 0, 0, radius);
  ring(0);
  ctx.restore();
}

function paintRidge(ctx: Context, size: Size, tall: number, salt: number, colour: string): void {
  const spacing = tall / 3;
  const peaks = Array.from({ length: Math.ceil(size.width / spacing) + 1 }, (_, peak) => ({
    x: peak * spacing,
    y: size.height - GROUND_HEIGHT - tall * (0.45 + 0.55 * scatter(peak, salt)),
  }));
  fillPolygon(ctx, [...peaks, { x: size.width, y: size.height }, { x: 0, y: size.height }], colour);
}

/** The town that the cannons guard, and the ground that they stand on. */
function paintColony(ctx: Context, { width, height }: Size, { sky, label }: World): void {
  const horizon = height - GROUND_HEIGHT;
  for (let tower = 0; tower * TOWER_SPACING < width; tower++) {
    const x = tower * TOWER_SPACING;
    const tall = 18 + 42 * scatter(tower, 40);
    fillBox(ctx, { x, y: horizon - tall, width: 24, height: tall }, sky[0], [12, 12, 0, 0]);
    for (let pane = 0; pane < 2 * Math.floor((tall - 12) / 9); pane++) {
      const at = { x: x + 6 + (pane % 2) * 8, y: horizon - tall + 10 + (pane >> 1) * 9 };
      fillBox(ctx, { ...at, width: 4, height: 4 }, withAlpha(label, scatter(tower, pane) ** 2));
    }
  }
  const ground = { x: 0, y: horizon, width, height: GROUND_HEIGHT };
  fillGradient(ctx, ground, [sky[1], INK]);
  fillBox(ctx, { ...ground, height: 2 }, sky[2]);
  for (let crater = 0; crater * 24 < width; crater++) {
    const at = { x: crater * 24, y: horizon + 8 + 34 * scatter(crater, 41) };
    fillBox(ctx, { ...at, width: 6 + 20 * scatter(crater, 42), height: 4 }, '#00000040', 2);
  }
}

export function drawTwinkles(ctx: Context, { width, height }: Size, seconds: number): void {
  ctx.fillStyle = '#ffffffb0';
  for (let star = 0; star < TWINKLING_STARS; star++) {
    const reach = 4 * pulse(seconds + star, 2 + 3 * scatter(star, 50));
    const [x, y] = [scatter(star, 51) * width, scatter(star, 52) * height * 0.6];
    ctx.fillRect(x - reach, y - 0.5, 2 * reach, 1);
    ctx.fillRect(x - 0.5, y - reach, 1, 2 * reach);
  }
}
