import { test } from 'vitest';
import { expectExitFromEveryTile, expectSoundFreePlays, expectSoundRaces } from './support/maze';

test('the maze of 1,000 races is 31 × 31, connected, without a loop, and 180 steps long', () =>
  expectSoundRaces(1000));

test('the maze of 1,000 free plays, of every width and height, is connected and has no loop', () =>
  expectSoundFreePlays(1000));

test('the search finds the exit from every tile at 99 × 99', () => expectExitFromEveryTile(99, 99));
