export type Style = 'nova' | 'thrifty' | 'paced';

/** The settings that tell one agent from another. */
export interface Temper {
  /** `nova` ignores cost, `thrifty` wants the most for each unit spent, and `paced` weighs value against a price. */
  style: Style;
  /** Multiplies `paced`'s prices. */
  price: number;
}

export function usualTemper(style: Style): Temper {
  return { style, price: 1 };
}
