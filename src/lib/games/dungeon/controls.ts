import type { Controller, Controls, Intent } from '../../kit/controls';
import { createRepeater, type Repeat } from '../../kit/repeat';
import { placeAt } from './draw/stone';
import { BATTLE_BEATS, type Battle, type UiState, type Menu } from './ui-state.svelte';
import { rowsOf } from './menus';
import { pathTo, pathToJunction } from './paths';
import { costOf, predictFight, monsterOf, whyNotFight } from './rules/fights';
import { BUY, OFFERS, TRAVEL, UNDO, type State } from './rules/state';
import {
  beside,
  BOSS,
  DOWN,
  floorOf,
  isMonster,
  isSafe,
  LEFT,
  RIGHT,
  tileAt,
  UP,
} from './rules/tiles';
import { NAMES, refusalText } from './text';
import { undoLoss } from './undo-loss';

const WAYS: Partial<Record<Intent, number>> = { left: LEFT, down: DOWN, right: RIGHT, up: UP };
const WALK_REPEAT: Repeat = {
  intents: ['left', 'down', 'right', 'up'],
  delayBeats: 12,
  everyBeats: 6,
};
const PATH_STEP_BEATS = 4;
/** A tap this soon after the screen has changed was aimed at what was there before. */
const DOUBLE_TAP_BEATS = 24;

/** Applies a key to the open menu. The selection stops at the ends. */
function handleMenuKey(state: State, ui: UiState, menu: Menu, intent: Intent): number | undefined {
  const rows = rowsOf(state, menu);
  if (intent === 'up') menu.selected = Math.max(0, menu.selected - 1);
  else if (intent === 'down') menu.selected = Math.min(rows.length - 1, menu.selected + 1);
  else if (intent === 'back' || intent === 'menu') ui.menu = undefined;
  else if (intent === 'confirm') {
    const { action } = rows[menu.selected]!;
    if (menu.kind !== 'shop' || action === undefined) ui.menu = undefined;
    return action;
  }
  return undefined;
}

function previewText(state: State, tile: string): string {
  const refusal = whyNotFight(state, tile);
  if (refusal) return refusalText(refusal);
  const cost = costOf(state.hero, monsterOf(state, tile));
  return `${NAMES[tile]}: costs ${cost} of your ${state.hero.hp} HP. Once more to fight.`;
}

/** Returns at most one action a call, so that each is chosen from the state that it will apply to. */
function createController(ui: UiState): Controller<State> {
  const withRepeats = createRepeater(WALK_REPEAT);
  const { camera } = ui;
  const presses: Intent[] = [];
  let path: number[] = [];
  let restBeats = 0;
  /** What a finger would land on: a window, or else the floor, by its number. */
  let screen: Menu | Battle | number | undefined;
  /** How much longer taps are ignored. */
  let guardBeats = 0;
  /** The monster that was tapped once. */
  let previewed: number | undefined;
  /** The step into the boss ends the run, so it waits until the battle window has shown it. */
  let lastStep: number | undefined;

  function watchScreen(floor: number): void {
    const shown = ui.menu ?? ui.battle ?? floor;
    if (shown !== (screen ?? floor)) guardBeats = DOUBLE_TAP_BEATS;
    else if (guardBeats > 0) guardBeats--;
    screen = shown;
  }

  function clickRow(menu: Menu, row: number): void {
    if (guardBeats === 0) {
      menu.selected = row;
      presses.push('confirm');
    }
    menu.clicked = undefined;
    // A purchase changes the offers, and a finger that keeps tapping has not read them.
    guardBeats = DOUBLE_TAP_BEATS;
  }

  function tap(state: State, place: number): void {
    const tile = tileAt(state.tiles, place);
    const ways = pathTo(state.tiles, state.hero.place, place);
    const previews = isMonster(tile) && place !== previewed;
    path = previews ? [] : ways;
    previewed = previews ? place : undefined;
    ui.aim = place;
    if (ways.length === 0 && place !== state.hero.place) ui.notice = 'No open way leads there.';
    else if (previews) ui.notice = previewText(state, tile);
  }

  function press(state: State, intent: Intent): number | undefined {
    path = [];
    previewed = ui.aim = undefined;
    if (ui.battle) {
      ui.battle = undefined;
      // Undo and Book also take effect. Other keys only close the battle: a step could start another fight.
      if (lastStep || (intent !== 'extra' && intent !== 'menu')) return undefined;
    }
    if (ui.menu) return handleMenuKey(state, ui, ui.menu, intent);
    if (intent === 'menu') ui.menu = { kind: 'book', selected: 0 };
    if (intent === 'confirm') ui.menu = { kind: 'stairs', selected: floorOf(state.hero.place) };
    if (intent !== 'extra') return WAYS[intent];
    if (!undoLoss(state)) return UNDO;
    ui.menu = { kind: 'undo', selected: 0 };
    return undefined;
  }

  function choose(state: State, repeated: Intent | undefined): number | undefined {
    if (presses.length > 0) return press(state, presses.shift()!);
    if (ui.battle || ui.menu) return undefined;
    // A held key only walks: whatever costs something takes a press of its own.
    const way = repeated && WAYS[repeated];
    if (way && isSafe(tileAt(state.tiles, beside(state.hero.place, way)))) return way;
    if (path.length === 0 || --restBeats > 0) return undefined;
    restBeats = PATH_STEP_BEATS;
    if (path.length === 1) ui.aim = undefined;
    return path.shift();
  }

  return (state, gestures) => {
    const { pressed, pointer, taps, swipes } = gestures;
    const { tiles, hero } = state;
    const floor = floorOf(hero.place);
    presses.push(...pressed);
    watchScreen(floor);
    if (ui.menu?.clicked !== undefined) clickRow(ui.menu, ui.menu.clicked);
    if (ui.battle) {
      const touched = taps.length + swipes.length > 0;
      if (touched || ++ui.battle.beats >= BATTLE_BEATS) ui.battle = undefined;
    } else if (!ui.menu) {
      if (pointer && path.length === 0) ui.aim = placeAt(camera.toFloor(pointer), floor);
      const tapped =
        taps[0] && !camera.look(taps[0]) ? placeAt(camera.toFloor(taps[0]), floor) : undefined;
      if (tapped !== undefined && guardBeats === 0) tap(state, tapped);
      for (const swipe of swipes) {
        path = pathToJunction(tiles, hero.place, WAYS[swipe]!);
        previewed = ui.aim = undefined;
      }
    }
    if (lastStep && !ui.battle) return [lastStep];
    const action = choose(state, withRepeats(gestures)[pressed.length]);
    if (action === undefined) return [];
    const ahead = beside(hero.place, action);
    if (action > UP || tiles[ahead] !== BOSS || whyNotFight(state, BOSS)) return [action];
    ui.battle = { ...predictFight(state, ahead), beats: 0 };
    lastStep = action;
    return [];
  };
}

const PURCHASES = { hp: 'Buy HP', attack: 'Buy attack', defence: 'Buy defence' };

function labelOf(action: number): string {
  if (action >= TRAVEL) return `Floor ${action - TRAVEL + 1}`;
  if (action >= BUY) return PURCHASES[OFFERS[action - BUY]!];
  return action === UNDO ? 'Undo' : '←↓→↑'.charAt(action - 1);
}

export const controls: Controls<State, UiState> = {
  intents: {
    up: 'Up',
    left: 'Left',
    down: 'Down',
    right: 'Right',
    extra: 'Undo',
    menu: 'Book',
    confirm: 'Stairs',
    back: 'Close',
  },
  pointer: 'Walk there',
  swipes: true,
  labelOf,
  touchHint:
    'Tap a tile to walk there, and a monster twice to fight. Swipes and the arrows walk too. Tap the map to look around.',
  createController,
};
