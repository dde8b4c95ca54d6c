import type { Host, Progress } from '../api/options.ts';
import { scenarioFiles } from '../api/outcome.ts';
import type { OutputFiles } from '../report/output/names.ts';
import type { Run } from '../report/run.ts';
import { loadInputs } from '../rules/load/index.ts';
import { ifReadable } from '../rules/schema/problems.ts';
import { CellMemory, type Remembered } from '../sim/playing/cell-memory.ts';
import type { Workers } from '../sim/playing/tasks.ts';
import { changesBetween } from './changes.ts';
import { type Curve, finalCurve } from './curve.ts';
import { effectsBetween } from './effects.ts';
import { type LiveOptions, playLive, warmUp } from './live-run.ts';
import { isSameProject, type ProjectText } from './project-text.ts';
import { type Answer, ask, type Question } from './questions.ts';
import { projectOf } from './reading.ts';

/** The latest, the pin, and one to step back to. */
const RUNS_KEPT = 3;

/** Work of one kind is done one piece at a time: starting a piece stops the one before. */
export type Activity = 'curve' | 'question' | 'replay';

/** All the playing that one page asks for. It remembers cells, so each call plays only what it has not met. */
export class Session {
  readonly memory: CellMemory;
  readonly #workers: Workers;
  readonly #underWay = new Map<Activity, AbortController>();
  #runs: { text: ProjectText; run: Run }[] = [];

  constructor(workers: Workers, remembered?: Remembered) {
    this.memory = new CellMemory(remembered);
    this.#workers = { size: workers.size, run: (task, signal) => workers.run(task, signal), memory: this.memory };
  }

  stop(activity: Activity): void {
    this.#underWay.get(activity)?.abort();
  }

  begin(activity: Activity): AbortSignal {
    this.stop(activity);
    const controller = new AbortController();
    this.#underWay.set(activity, controller);
    return controller.signal;
  }

  #host(text: ProjectText): Host {
    return { project: projectOf(text), workers: this.#workers };
  }

  async #runOf(text: ProjectText, options: LiveOptions): Promise<Run> {
    const kept = this.#runs.find((each) => isSameProject(each.text, text));
    const run = kept?.run ?? (await playLive(this.#host(text), this.memory, text.scenario, options));
    this.#runs = [{ text, run }, ...this.#runs.filter((each) => each !== kept)].slice(0, RUNS_KEPT);
    return run;
  }

  /** Without `onRough` no rough curve is played. */
  async play(
    text: ProjectText,
    onProgress?: LiveOptions['onProgress'],
    onRough?: LiveOptions['onRough'],
  ): Promise<Curve> {
    return finalCurve(await this.#runOf(text, { signal: this.begin('curve'), onProgress, onRough }));
  }

  warmUp(text: ProjectText): Promise<void> {
    const workers = { ...this.#workers, memory: undefined };
    return warmUp({ ...this.#host(text), workers }, text.scenario, this.begin('curve'));
  }

  /** None if the pin cannot be read. */
  changes(pinned: ProjectText, text: ProjectText): string[] {
    const [before, after] = [pinned, text].map((each) => ifReadable(() => loadInputs(projectOf(each), each.scenario)));
    return before && after ? changesBetween(before, after) : [];
  }

  async effects(pinned: ProjectText, text: ProjectText): Promise<string[]> {
    const signal = this.begin('curve');
    return effectsBetween(await this.#runOf(pinned, { signal }), await this.#runOf(text, { signal }));
  }

  ask(text: ProjectText, question: Question, onProgress?: (progress: Progress) => void): Promise<Answer> {
    const host = this.#host(text);
    const { scenario } = text;
    return ask(host, { ...question, scenario, onProgress, signal: this.begin('question') });
  }

  async report(text: ProjectText): Promise<OutputFiles> {
    return scenarioFiles(await this.#runOf(text, {}));
  }
}
