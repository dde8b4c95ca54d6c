import type { Progress, WorkOptions } from '../api/options.ts';
import type { ThreadOptions } from '../node/threads.ts';
import { counted } from '../report/words/phrases.ts';

const PLAIN_STEPS = 10;

export interface WorkFlags {
  workers?: number;
  quiet?: boolean;
}

interface Meter {
  show(progress: Progress): void;
  stop(): void;
}

function plainMeter(thing: string): Meter {
  let shown = 0;
  return {
    show({ done, total }) {
      const step = Math.floor((PLAIN_STEPS * done) / total);
      if (!(step > shown)) return;
      shown = step;
      console.error(`${(100 * step) / PLAIN_STEPS}% of ${counted(total, thing)}`);
    },
    stop() {},
  };
}

async function barMeter(thing: string): Promise<Meter> {
  const { default: cliProgress } = await import('cli-progress');
  const format = `{bar} {percentage}% of {total} ${thing}s, {duration_formatted}`;
  // With `linewrap` the bar leaves the terminal's wrapping alone, so a kill cannot leave it switched off.
  const bar = new cliProgress.SingleBar(
    { format, clearOnComplete: true, linewrap: true },
    cliProgress.Presets.shades_classic,
  );
  return {
    show: ({ done, total }) => (bar.isActive ? bar.update(done) : bar.start(total, done)),
    stop: () => bar.stop(),
  };
}

/** Runs long work so that Ctrl-C stops it cleanly, and shows its progress, counted by the `thing`. */
export async function supervised<Value>(
  { workers, quiet }: WorkFlags,
  thing: string,
  work: (options: WorkOptions & ThreadOptions) => Promise<Value>,
): Promise<Value> {
  const meter = quiet ? undefined : process.stderr.isTTY ? await barMeter(thing) : plainMeter(thing);
  const controller = new AbortController();
  const interrupt = (): void => controller.abort();
  process.on('SIGINT', interrupt);
  try {
    return await work({ workers, signal: controller.signal, onProgress: meter?.show });
  } finally {
    process.off('SIGINT', interrupt);
    meter?.stop();
  }
}
