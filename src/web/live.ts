import { computed, signal } from '@preact/signals';
import { proxy } from 'comlink';
import type { Progress } from '../api/options.ts';
import { InputError, type Problem } from '../rules/input-error.ts';
import type { Curve } from '../workbench/curve.ts';
import type { Opening } from '../workbench/opening.ts';
import type { Outline } from '../workbench/outline.ts';
import { isSameProject, type ProjectText } from '../workbench/project-text.ts';
import { NO_PLACES, type Places, placesAfter } from './project/places.ts';
import type { Work } from './project/stored.ts';
import type { SessionThread } from './workers/session-thread.ts';

/** What the curve on show is to the project as it stands. Only a `final` one may be quoted. */
export type Standing = 'final' | 'rough' | 'stale';

/** Milliseconds for which the workers leave the processor to a curve that needs only to be drawn. */
const DRAWING_FIRST = 300;

interface Played {
  project: ProjectText;
  curve: Curve;
}

export function problemsIn(error: unknown): Problem[] {
  return error instanceof InputError ? error.problems : [{ at: 'Failed', message: (error as Error).message }];
}

/** All that is worked out from the project, kept up with it by the workers. */
export class Live {
  /** Of the last state of the project that could be read. */
  readonly outline = signal<Outline | undefined>(undefined);
  readonly problems = signal<Problem[]>([]);
  readonly curve = computed(() => this.#shown.value?.curve);
  /** From 0 to 1 while the project is being played. */
  readonly progress = signal<number | undefined>(undefined);
  /** Since the pin. */
  readonly changes = signal<string[]>([]);
  readonly effects = signal<string[]>([]);
  readonly pinnedCurve = computed(() => this.#pinned.value?.curve);
  readonly standing = computed((): Standing => {
    const [shown, work] = [this.#shown.value, this.#work.value];
    if (!shown || !work || !isSameProject(shown.project, work.project)) return 'stale';
    return shown.curve.final ? 'final' : 'rough';
  });

  /** So that what is unticked and ticked again goes back to where it was. */
  places: Places = NO_PLACES;

  readonly #opening: Opening;
  readonly #session: SessionThread;
  readonly #work = signal<Work | undefined>(undefined);
  readonly #shown = signal<Played | undefined>(undefined);
  readonly #pinned = signal<Played | undefined>(undefined);
  #isCold = true;
  #latest = new AbortController();

  constructor(opening: Opening, session: SessionThread) {
    this.#session = session;
    this.#opening = opening;
  }

  /** Forgets the last project, as another is opened. The page's own needs no playing. */
  reset({ project, pinned }: Work): void {
    const opening = this.#opening;
    const [isOpening, isPinnedToOpening] = [project, pinned].map((each) => isSameProject(each, opening.project));
    this.outline.value = isOpening ? opening.outline : undefined;
    // Saved changes to it begin as they were made: from its curve, which is out of date.
    this.#shown.value = isOpening || isPinnedToOpening ? opening : undefined;
    this.places = NO_PLACES;
    this.changes.value = [];
    this.problems.value = [];
  }

  stop(): void {
    this.#latest.abort();
    this.progress.value = undefined;
    this.#session.stop('curve');
  }

  /** Drops the work in hand, and after `delay` milliseconds takes up this state of the project. */
  follow(work: Work, delay = 0): void {
    this.stop();
    this.#latest = new AbortController();
    const { signal } = this.#latest;
    const known = [this.#pinned.value, this.#shown.value, this.#opening];
    this.#pinned.value = known.find((each) => each?.curve.final && isSameProject(each.project, work.pinned));
    this.effects.value = [];
    this.#work.value = work;
    this.progress.value = 0;
    setTimeout(
      async () => {
        const problems = await this.#workOut(work, signal).then(() => [], problemsIn);
        if (signal.aborted) return;
        this.problems.value = problems;
        this.progress.value = undefined;
      },
      this.standing.value === 'final' ? DRAWING_FIRST : delay,
    );
  }

  async #workOut({ project, pinned }: Work, signal: AbortSignal): Promise<void> {
    // Whatever comes back after a newer edit is dropped.
    const call: SessionThread['call'] = async (use) => {
      signal.throwIfAborted();
      const value = await this.#session.call(use);
      signal.throwIfAborted();
      return value;
    };
    const onProgress = ({ done, total }: Progress): void => {
      if (!signal.aborted) this.progress.value = done / total;
    };
    const onRough = (curve: Curve): void => {
      if (!signal.aborted && this.standing.value !== 'final') this.#shown.value = { project, curve };
    };
    const isPinned = isSameProject(project, pinned);
    if (this.places === NO_PLACES && !isPinned) {
      // The pin still lists what was unticked before a reload.
      const earlier = await call((worker) => worker.readOutline(pinned).catch(() => undefined));
      if (earlier) this.places = placesAfter(this.places, earlier.scenario);
    }
    const outline = await call((worker) => worker.readOutline(project));
    this.places = placesAfter(this.places, outline.scenario);
    this.outline.value = outline;
    this.problems.value = [];
    const needsWarmUp = this.#isCold && this.standing.value === 'final';
    this.#isCold = false;
    this.changes.value = isPinned ? [] : await call(({ session }) => session.changes(pinned, project));
    const curve = await call(({ session }) => session.play(project, proxy(onProgress), proxy(onRough)));
    if (this.standing.value !== 'final') this.#shown.value = { project, curve };
    if (needsWarmUp) await call(({ session }) => session.warmUp(project));
    if (isPinned) return;
    try {
      this.#pinned.value ??= { project: pinned, curve: await call(({ session }) => session.play(pinned)) };
      this.effects.value = await call(({ session }) => session.effects(pinned, project));
    } catch (error) {
      if (!(error instanceof InputError) || signal.aborted) throw error;
      this.effects.value = ['The pinned project cannot be played, so there is nothing to compare with.'];
    }
  }
}
