import { isLevelSetup, optionsDealer, type LevelSetup } from '../../../engine/options';

export const HIGHEST_START = 40;

export const isSetup = (setup: unknown): setup is LevelSetup => isLevelSetup(setup, HIGHEST_START);

export const dealWithOptions = optionsDealer(isSetup, ['level']);
