import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { packageFile, VERSION } from '../rules/package-files.ts';
import { digest, digestInputs } from './portable.ts';
import type { UnitResult } from './results.ts';
import type { UnitPlan } from './unit.ts';

const FOLDER = '.manabench-resume';
/** A checkpoint, or one that was cut off as it was written. */
const OURS = /^unit-[0-9a-f]{32}\.json(\.\d+)?$/;

/** Finished units, kept until the run is written, under a digest of everything that they depend on. */
export class Checkpoints {
  private readonly folder: string;
  private readonly context: string;
  private readonly inputDigests = new WeakMap<object, string>();

  /** `settings` stands for whatever shapes a unit besides its inputs. */
  constructor(outDir: string, settings: string) {
    this.folder = join(outDir, FOLDER);
    // The worker names its other files by their contents, so this changes with any change to the engine.
    this.context = digest(VERSION, readFileSync(packageFile('dist', 'worker.js')), settings);
    mkdirSync(this.folder, { recursive: true });
  }

  /** One that is missing or damaged is simply played again. */
  read(plan: UnitPlan): UnitResult | undefined {
    try {
      const [seal, json] = readFileSync(this.pathOf(plan), 'utf8').split('\n');
      return seal === digest(json) ? { ...JSON.parse(json), point: plan.point } : undefined;
    } catch {
      return undefined;
    }
  }

  write(plan: UnitPlan, unit: UnitResult): Promise<void> {
    const json = JSON.stringify(unit);
    return writeFileAtomic(this.pathOf(plan), `${digest(json)}\n${json}`, { fsync: false });
  }

  clear(): void {
    for (const name of readdirSync(this.folder)) {
      if (OURS.test(name)) rmSync(join(this.folder, name), { force: true });
    }
    this.removeIfEmpty();
  }

  removeIfEmpty(): void {
    if (readdirSync(this.folder).length === 0) rmdirSync(this.folder);
  }

  private pathOf({ inputs, level }: UnitPlan): string {
    const ofInputs = this.inputDigests.get(inputs) ?? digestInputs(inputs);
    this.inputDigests.set(inputs, ofInputs);
    return join(this.folder, `unit-${digest(this.context, ofInputs, `${level}`)}.json`);
  }
}
