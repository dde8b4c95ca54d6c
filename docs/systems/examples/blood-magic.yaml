name: blood-magic
title: Blood magic
about: There is no pool. A spell costs its caster 2 hit points per spell level, and cannot heal.

cast:
  requires:
    noHealing: { require: not spell.heals, else: blood cannot buy blood }
    survival: { require: hp > 2 * spell.level, else: it would kill the caster }
  cost: { hp: 2 * spell.level }
