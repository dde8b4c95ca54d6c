import type { Figure, Selection, Selector, Series } from '../charts/figure.ts';

export const MODEL_ELEMENT = 'figures';

/** All that the page's script needs to redraw its charts. */
export interface PageModel {
  figures: Figure[];
  systems: Series[];
  selectors: Selector[];
  opening: Selection;
}
