import { fit } from '../../../src/lib/games/kids-vs-icecream/draw/layout';
import { playUntilFigure } from './arcade';

/** Plays until the four kids of level 1 are served. Fire held at 25° to 40° does that. */
export const serveFirstLevel = (page) => playUntilFigure(page, 'Score', 4, 1000);

/** Plays a fresh run to a score of 4 with the mouse, which points 30° above the lane. */
export async function scoreInKidsVsIcecream(page) {
  const box = await page.locator('.picture canvas').boundingBox();
  const picture = fit(box);
  const scale = box.width / picture.width;
  await page.mouse.move(box.x + (580 - 346) * scale, box.y + (350 - 200 - picture.y) * scale);
  await page.mouse.down();
  await serveFirstLevel(page);
  await page.mouse.up();
}
