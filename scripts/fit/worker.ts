import type { World } from '../../src/engine/tables/world.ts';
import { healthOf } from '../../src/sim/searching/race.ts';
import { FITTED_CELLS } from './cells.ts';
import { type Exercise, type Lesson, learnFrom } from './lesson.ts';

/** A day ended in good health scores a little more, which steadies the fit. */
const HEALTH = 0.3;

const worlds: World[] = [];

/** What each thread runs. `cell` is a place in `FITTED_CELLS`. */
export default function learn({ cell, ...exercise }: Exercise & { cell: number }): Lesson {
  worlds[cell] ??= FITTED_CELLS[cell]();
  return learnFrom(worlds[cell], exercise, (trial, isCompleted) => (isCompleted ? 1 + HEALTH * healthOf(trial) : 0));
}
