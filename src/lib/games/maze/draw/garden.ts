import { cycle, scatter } from '../../../kit/easing';
import { fillOval, withAlpha, type Context } from '../../../kit/shapes';
import { createDecal, createLayer, type Decal, type Layer } from '../../../kit/sprite';
import { HEDGE, type Maze } from '../rules/grid';
import { FIELD, fitsField, TILE, type Camera } from './layout';
import { DUSK } from './palette';

/** The garden is painted in square chunks, so that a big maze caches only what is in sight. */
const CHUNK_TILES = 8;
const CHUNK = CHUNK_TILES * TILE;
/** Chunks overlap, and so do lengths of hedge, or a hairline would show between them. */
const OVERLAP = 1;
/** Chunks this near to the edge of the picture are painted before they are needed. */
const LOOKAHEAD = 4 * TILE;
/** The cache's size. At most 6 × 6 chunks are needed at once, those painted ahead included. */
const MAX_CHUNKS = 64;
const KEYS_PER_ROW = 1024;

const GRAVEL = '#2b2c3d';
const LAWN = '#16302a';
const LEAVES = ['#3f9440', '#72c44c', '#8fd957', '#4fa844'];
const BLOSSOMS = ['#ffe9f2', '#ff9fc0', '#ffe27a'];
const DUSK_ALPHA = 0.16;
const BLOSSOM_ODDS = 0.1;
/** From the ground up: shadow, side and top. Hedges are thinner than tiles, to widen the paths. */
const LAYERS = [
  { colour: '#171827', width: 16, drop: 5 },
  { colour: '#1e5632', width: 14, drop: 2.5 },
  { colour: '#56ae46', width: 13, drop: -1.5 },
];

const CLUSTER_KINDS = 7;
/** How far leaves reach from the middle of their hedge. */
const CLUSTER_REACH = 9;

/** Leaves scattered over one tile's length of hedge, which runs `east` or `south` of `x`, `y`. */
function createLeafClusters(east: number, south: number): Decal[] {
  const size = { width: east + 2 * CLUSTER_REACH, height: south + 2 * CLUSTER_REACH };
  return Array.from({ length: CLUSTER_KINDS }, (_, kind) =>
    createDecal({ x: -CLUSTER_REACH, y: -CLUSTER_REACH, ...size }, (ctx) => {
      for (let leaf = 0; leaf < 6; leaf++) {
        const x = (east * leaf) / 6 + scatter(kind + east, leaf) * 10 - 5;
        const y = (south * leaf) / 6 + scatter(kind + south, leaf + 20) * 10 - 6.5;
        fillOval(ctx, cycle(LEAVES, leaf + kind), x, y, 2.7, 2.1);
      }
    }),
  );
}

const LEAF_CLUSTERS = {
  east: createLeafClusters(TILE, 0),
  south: createLeafClusters(0, TILE),
  end: createLeafClusters(0, 0),
};

function paintPebbles(ctx: Context, x: number, y: number, id: number, colour: string): void {
  ctx.fillStyle = colour;
  for (const salt of [1, 3]) {
    ctx.fillRect(x + scatter(id, salt) * 16 - 9, y + scatter(id, salt + 1) * 16 - 9, 2.8, 1.7);
  }
}

function paintChunk(ctx: Context, maze: Maze, left: number, top: number): void {
  const at = (column: number, row: number): string | undefined =>
    column >= 0 && column < maze.width ? maze.tiles[row * maze.width + column] : undefined;

  ctx.translate(-left * TILE, -top * TILE);
  ctx.fillStyle = LAWN;
  ctx.fillRect(left * TILE, top * TILE, CHUNK + 2 * OVERLAP, CHUNK + 2 * OVERLAP);
  ctx.fillStyle = GRAVEL;
  ctx.fillRect(TILE / 2, TILE / 2, (maze.width - 1) * TILE, (maze.height - 1) * TILE);

  // Hedges run east and south, so those just west and north of the chunk reach into it.
  const hedges = [];
  for (let row = top - 1; row < top + CHUNK_TILES; row++) {
    for (let column = left - 1; column < left + CHUNK_TILES; column++) {
      const [x, y, id] = [(column + 0.5) * TILE, (row + 0.5) * TILE, row * 131 + column];
      const tile = at(column, row);
      const east = at(column + 1, row) === HEDGE ? TILE : 0;
      const south = at(column, row + 1) === HEDGE ? TILE : 0;
      const straight =
        (east > 0 && at(column - 1, row) === HEDGE) || (south > 0 && at(column, row - 1) === HEDGE);
      if (tile === HEDGE) hedges.push({ x, y, id, east, south, straight });
      else paintPebbles(ctx, x, y, id, tile ? '#393a4e' : '#22453a');
    }
  }

  for (const { colour, width, drop } of LAYERS) {
    ctx.fillStyle = colour;
    for (const { x, y, east, south, straight } of hedges) {
      if (east) ctx.fillRect(x, y + drop - width / 2, east + OVERLAP, width);
      if (south) ctx.fillRect(x - width / 2, y + drop, width, south + OVERLAP);
      if (!straight) fillOval(ctx, colour, x, y + drop, width / 2);
    }
  }
  for (const { x, y, id, east, south } of hedges) {
    const kind = (salt: number): number => Math.floor(scatter(id, salt) * CLUSTER_KINDS);
    (south ? LEAF_CLUSTERS.south : LEAF_CLUSTERS.end)[kind(5)]!(ctx, x, y);
    (east ? LEAF_CLUSTERS.east : LEAF_CLUSTERS.end)[kind(6)]!(ctx, x, y);
  }
  for (const { x, y, id } of hedges.filter((hedge) => scatter(hedge.id, 40) < BLOSSOM_ODDS)) {
    fillOval(ctx, BLOSSOMS[id % BLOSSOMS.length]!, x, y - 2, 2.4);
    fillOval(ctx, '#d9822b', x, y - 2, 0.9);
  }
  ctx.fillStyle = withAlpha(DUSK, DUSK_ALPHA);
  ctx.fillRect(left * TILE, top * TILE, CHUNK + 2 * OVERLAP, CHUNK + 2 * OVERLAP);
}

const CHUNK_SIZE = { width: CHUNK + OVERLAP, height: CHUNK + OVERLAP };

/** A chunk's place in the garden, and its key in the cache. */
interface Chunk {
  key: number;
  column: number;
  row: number;
}

/** The chunks within `margin` of the picture. */
function chunksNear({ x, y, zoom }: Camera, margin: number): Chunk[] {
  const reach = FIELD.width / zoom + margin;
  const chunks: Chunk[] = [];
  for (let row = Math.floor((y - margin) / CHUNK); row * CHUNK < y + reach; row++) {
    for (let column = Math.floor((x - margin) / CHUNK); column * CHUNK < x + reach; column++) {
      chunks.push({ key: row * KEYS_PER_ROW + column, column, row });
    }
  }
  return chunks;
}

/** A maze's ground and hedges. Its methods expect the canvas to be in garden units (see `TILE`). */
export class Garden {
  readonly #layers = new Map<number, Layer>();

  constructor(
    private readonly maze: Maze,
    private readonly maxChunks = MAX_CHUNKS,
  ) {}

  draw(ctx: Context, camera: Camera): void {
    for (const chunk of chunksNear(camera, 0)) this.#drawChunk(ctx, chunk);
  }

  /** Draws one chunk that will soon be wanted, so that no frame has many of them to paint. */
  prepare(ctx: Context, camera: Camera): void {
    const near = chunksNear(camera, fitsField(this.maze) ? 0 : LOOKAHEAD);
    const unpainted = near.find(({ key }) => !this.#layers.has(key));
    if (unpainted) this.#drawChunk(ctx, unpainted);
  }

  #drawChunk(ctx: Context, { key, column, row }: Chunk): void {
    const layers = this.#layers;
    const layer =
      layers.get(key) ??
      createLayer((pen) => paintChunk(pen, this.maze, column * CHUNK_TILES, row * CHUNK_TILES));
    // A map keeps its order, so its first layer is the one that was drawn longest ago.
    layers.delete(key);
    layers.set(key, layer);
    if (layers.size > this.maxChunks) layers.delete(layers.keys().next().value!);
    layer(ctx, CHUNK_SIZE, column * CHUNK, row * CHUNK);
  }
}
