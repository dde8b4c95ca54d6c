name: dial
rulings:
  notches: { value: 3, why: The benchmark stretches it. }
resources:
  mp: { max: 6 * caster.level }
options:
  dial: { from: 0, to: notches }
cast:
  cost: { mp: 2 * spell.level + dial / 10 }
  potency: 1 + dial / 100
on:
  morning: [{ set: { mp: mp.max } }]
