import type { Combatant } from '../../engine/combatant.ts';
import type { Side } from '../../engine/side.ts';
import { plainText } from '../plain-text.ts';
import { capitalised, spoken } from './words.ts';

const INDENT = '  ';

/** The lines of a replay as they are written, and what everyone in it is called. */
export class Story {
  isFighting = false;
  private readonly written: string[] = [];
  private readonly names = new Map<Combatant, string>();
  /** Where the next sentence begins a line, or null to carry on the last one. */
  private nextDepth: number | null = 0;
  /** The one that the present line is about, while a spell's effects are told. */
  private patient: Combatant | null | undefined;

  get lines(): string[] {
    return this.written.map(plainText);
  }

  /** In a fight, turns sit under their round. */
  private get turnDepth(): number {
    return this.isFighting ? 2 : 1;
  }

  nameOf(combatant: Combatant): string {
    return this.names.get(combatant) ?? combatant.creature.name;
  }

  name(combatant: Combatant, name: string): void {
    this.names.set(combatant, name);
  }

  /** Numbers those who share a name. */
  nameFoes(foes: Side): void {
    const present = foes.members.slice(0, foes.count);
    const seen = new Map<string, number>();
    for (const { creature } of present) seen.set(creature.name, (seen.get(creature.name) ?? 0) + 1);
    const numbered = new Map<string, number>();
    for (const foe of present) {
      const { name } = foe.creature;
      numbered.set(name, (numbered.get(name) ?? 0) + 1);
      this.name(foe, capitalised(spoken(name)) + (seen.get(name) === 1 ? '' : ` ${numbered.get(name)}`));
    }
  }

  /** A line to itself. */
  line(depth: number, text: string): void {
    this.written.push(INDENT.repeat(depth) + text);
    this.beginTurn();
  }

  blankLine(): void {
    this.line(0, '');
  }

  /** The next sentence, if there is one, begins a line. */
  beginTurn(): void {
    this.nextDepth = this.turnDepth;
    this.patient = undefined;
  }

  /** Until the next turn, each target gets a line of its own. */
  beginEffects(): void {
    this.patient = null;
  }

  say(sentence: string): void {
    if (this.nextDepth === null) this.written[this.written.length - 1] += ` ${sentence}`;
    else this.written.push(INDENT.repeat(this.nextDepth) + sentence);
    this.nextDepth = null;
  }

  /** A sentence that begins with someone's name. */
  tell(subject: Combatant, predicate: string): void {
    this.turnTo(subject);
    this.say(`${this.nameOf(subject)} ${predicate}.`);
  }

  turnTo(target: Combatant): void {
    if (this.patient === undefined || this.patient === target) return;
    this.patient = target;
    this.nextDepth = this.turnDepth + 1;
  }
}
