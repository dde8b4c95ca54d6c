import seedrandom from 'seedrandom';

const FIGHTER = { class: 'fighter' };
const PRIEST = { class: 'priest', wisdom: 15 };
const WIZARD = { class: 'wizard', rank: 'back' };
const PARTIES = [
  [FIGHTER, { class: 'thief' }, PRIEST, WIZARD],
  [FIGHTER, FIGHTER, PRIEST, WIZARD],
  [FIGHTER, PRIEST, WIZARD],
  [FIGHTER, FIGHTER, WIZARD],
  [FIGHTER, FIGHTER, { class: 'thief' }, PRIEST, WIZARD, WIZARD],
];
const PAUSES = [{ travel: '10m' }, { travel: '1h' }, { rest: '1h' }];

/** A scenario of made-up stat blocks, as a designer writes them: fixed foes with no powers, who seldom flee. */
export function randomDay(seed: number, level: number): object {
  const random = seedrandom(`manabench:day ${seed}\0`);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)];
  const around = (usual: number, most: number): number => usual * most ** (2 * random() - 1);

  const groupOf = (name: string, share: number): object => {
    const hd = Math.max(1, Math.round(around(0.9 * level + 0.3, 2.5)));
    const blows = pick([1, 1, 1, 2, 3]);
    const damage = Math.max(0, Math.round(around((2 + 0.8 * hd) / blows, 1.5) - 3));
    const count = Math.max(1, Math.round((share * 4.5 * (level + 0.5)) / (hd + 1)));
    return {
      name,
      count: pick([count, `${count - 1} + 1d3`]),
      ...pick([{ hd }, { hp: Math.ceil(around(5 * hd, 1.6)) }, { hd, hp: Math.ceil(around(5 * hd, 1.6)) }]),
      ac: pick([0, 2, 3, 4, 5, 6, 7, 8]),
      thac0: Math.max(2, 20 - hd),
      attacks: Array.from({ length: blows }, () => `1d6 + ${damage}`),
      ...pick([{}, {}, {}, { morale: 12 }]),
    };
  };
  const fights = Array.from({ length: pick([1, 2, 3, 3, 4, 5]) }, () => {
    const size = around(1, 1.25);
    const foes = random() < 0.25 ? [groupOf('Chief', size / 2), groupOf('Follower', size / 2)] : [groupOf('Foe', size)];
    return { encounter: { distance: pick([0, 10, 20, 30, 40, 60, 80]), foes } };
  });
  const schedule = fights.flatMap((fight, index) => (index > 0 || random() < 0.5 ? [pick(PAUSES), fight] : [fight]));
  return { party: pick(PARTIES), schedule };
}
