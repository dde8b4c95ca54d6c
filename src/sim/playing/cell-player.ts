import { vetted } from '../../engine/magic/legality.ts';
import type { Key } from '../../engine/random.ts';
import { RuleError } from '../../engine/rule-error.ts';
import type { World } from '../../engine/tables/world.ts';
import { METRIC, METRICS, type Metric } from '../../engine/trial/metrics.ts';
import { playTrial } from '../../engine/trial/play.ts';
import type { Policy } from '../../engine/trial/policy.ts';
import type { Sink } from '../../engine/trial/sink.ts';
import { Trial } from '../../engine/trial/trial.ts';
import { Lookahead } from '../../policies/lookahead.ts';
import { Scripted } from '../../policies/scripted.ts';
import { STYLES } from '../../policies/settings.ts';
import { WorldModel } from '../../policies/world-model.ts';
import { entry, type Registry } from '../../rules/compile/registry.ts';
import { compileScript } from '../../rules/compile/script.ts';
import { Compiler } from '../../rules/compile/world.ts';
import type { Inputs } from '../../rules/definitions/scenario.ts';
import { refuse } from '../../rules/input-error.ts';
import { type Calibration, tune } from '../searching/calibration.ts';
import { blindfolded, type Ground, pilot } from '../searching/ground.ts';
import { type ThreatRange, threatRangeOf } from '../searching/pilot.ts';
import { agentFor, foeAgentFor, type Plan, plainPlan, planOf } from '../searching/tactics.ts';
import type { Tactic } from '../stored/results.ts';
import type { CellId } from './cell-job.ts';
import { streamKey } from './streams.ts';
import { BATCHES, DAMAGE_BINS, damageBin, type Tally } from './tally.ts';

export type PolicyFactory = (world: World) => Policy;

/** Whether a policy must adopt a tactic before it plays. */
export function needsCalibration(policy: string): boolean {
  return policy === 'best' || policy === 'lookahead';
}

/** A rule that goes wrong in play is the input's fault too. */
function blamingRules<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleError) refuse(error.at, error.message);
    throw error;
  }
}

/** Copies `totals`, as they then stand, into a batch of the tally. It names each column once, since that is slow. */
function recorder(tally: Tally, totals: Float64Array, nameOf: (column: number) => string): (batch: number) => void {
  const rows = new Array<number[] | undefined>(totals.length);
  return (batch) => {
    for (let column = 0; column < totals.length; column++) {
      if (totals[column] === 0) continue;
      let row = rows[column];
      if (row === undefined) {
        row = new Array<number>(BATCHES).fill(0);
        rows[column] = row;
        tally.columns[nameOf(column)] = row;
      }
      row[batch] = totals[column];
    }
  };
}

/**
 * One compiled cell. What it returns depends on its arguments and the adopted tactic, never on what it played before.
 */
export class CellPlayer {
  readonly world: World;
  readonly members: string[];
  /** The scenario's. */
  readonly threat: number;
  readonly threatRange: ThreatRange;
  private readonly inputs: Inputs;
  private readonly cell: CellId;
  private readonly model: WorldModel;
  private readonly trial: Trial;
  private readonly keys = new Map<string, Key>();
  private policy: Policy;
  /** Where a tactic plays otherwise at the scenario's own threat. */
  private reportedPolicy?: Policy;

  constructor(inputs: Inputs, cell: CellId, customPolicy?: PolicyFactory, compiler = new Compiler(inputs)) {
    const { world, registry } = compiler.cell(cell.system, cell.level);
    this.inputs = inputs;
    this.cell = cell;
    this.world = world;
    this.members = world.memberNames;
    this.threat = world.threat;
    this.threatRange = threatRangeOf(world);
    this.model = new WorldModel(world);
    this.policy = blamingRules(() =>
      customPolicy
        ? vetted(customPolicy(world), `policy ${cell.policy} (${cell.system}, level ${cell.level})`)
        : this.namedPolicy(registry),
    );
    this.trial = blamingRules(() => new Trial(world, this.policy, foeAgentFor(this.model)));
  }

  private namedPolicy(registry: Registry): Policy {
    const { world, model, inputs } = this;
    const { policy } = this.cell;
    const script = entry(inputs.scenario.scripts, policy);
    if (script) {
      const fallback = script.otherwise === 'weapon' ? null : agentFor(model, plainPlan(script.otherwise));
      return new Scripted(world, compileScript(registry, script, world), fallback);
    }
    const style = needsCalibration(policy) ? 'paced' : STYLES.find((each) => each === policy);
    return agentFor(model, plainPlan(style ?? refuse(inputs.scenario.at, `unknown policy "${policy}"`)));
  }

  private keyOf(stream: string): Key {
    const key = this.keys.get(stream) ?? streamKey(this.inputs.scenario.seed, stream, this.cell.level);
    this.keys.set(stream, key);
    return key;
  }

  private ground(): Ground {
    return { model: this.model, trial: this.trial, keyOf: (stream) => this.keyOf(stream) };
  }

  private blindGround(): Ground | null {
    const inputs = this.world.castersAreInformed ? null : blindfolded(this.inputs);
    return inputs && new CellPlayer(inputs, this.cell).ground();
  }

  /** Tunes `best` and finds the even threat, on streams that no reported trial uses. */
  calibrate(): Calibration {
    return blamingRules(() =>
      needsCalibration(this.cell.policy)
        ? tune(this.ground(), () => this.blindGround())
        : { evenThreat: pilot(this.ground(), this.policy).threats[0] },
    );
  }

  adopt(tactic: Tactic | undefined): void {
    if (!tactic) return;
    const policyFor = (plan: Plan): Policy =>
      this.cell.policy === 'lookahead' ? new Lookahead(agentFor(this.model, plan)) : agentFor(this.model, plan);
    const plan = planOf(tactic);
    this.policy = policyFor(plan);
    this.reportedPolicy = plan.reportedStyle && policyFor({ ...plainPlan(plan.reportedStyle), list: plan.list });
  }

  private prepare(threat: number, sink: Sink | null): Trial {
    const { trial } = this;
    trial.policy = (threat === this.threat && this.reportedPolicy) || this.policy;
    trial.sink = sink;
    if (threat !== trial.threat) trial.setThreat(threat);
    trial.tally.fill(0);
    return trial;
  }

  /** Plays every `BATCHES`th trial from `first`. This is the loop that all the time goes into. */
  private playBatch(key: Key, first: number, end: number, bins: Float64Array): number {
    const { trial } = this;
    let played = 0;
    for (let number = first; number < end; number += BATCHES) {
      const before = trial.tally[METRIC.spellDamage];
      playTrial(trial, key, number);
      bins[damageBin(trial.tally[METRIC.spellDamage] - before)]++;
      played++;
    }
    return played;
  }

  /** Plays the trials from `from` up to, but not including, `to`. */
  play({ stream, threat, from, to }: { stream: string; threat: number; from: number; to: number }): Tally {
    const tally: Tally = { trials: new Array(BATCHES).fill(0), columns: {} };
    const bins = new Float64Array(DAMAGE_BINS);
    const recordTotals = recorder(tally, this.trial.tally, (column) => this.world.layout.names[column]);
    const recordBins = recorder(tally, bins, (bin) => `damageBin/${bin}`);
    for (let first = from; first < Math.min(to, from + BATCHES); first++) {
      const batch = first % BATCHES;
      blamingRules(() => {
        this.prepare(threat, null);
        tally.trials[batch] = this.playBatch(this.keyOf(stream), first, to, bins.fill(0));
      });
      recordTotals(batch);
      recordBins(batch);
    }
    return tally;
  }

  playOne(
    { stream, threat, trial: number }: { stream: string; threat: number; trial: number },
    sink?: Sink,
  ): Record<Metric, number> {
    const { trial } = this;
    blamingRules(() => playTrial(this.prepare(threat, sink ?? null), this.keyOf(stream), number));
    trial.sink = null;
    return Object.fromEntries(METRICS.map((metric, column) => [metric, trial.tally[column]])) as Record<Metric, number>;
  }
}
