/*! Includes Vega, Vega-Lite and Vega-Embed (BSD-3-Clause, University of Washington Interactive Data Lab), D3 (ISC, Mike Bostock) and Preact (MIT, Jason Miller). */
import type { Dimension } from '../charts/figure.ts';
import { MODEL_ELEMENT, type PageModel } from '../page/model.ts';
import { LiveFigure, type PageState } from './live-figure.tsx';

const model: PageModel = JSON.parse(document.getElementById(MODEL_ELEMENT)?.textContent ?? '');
const controls = document.querySelector('.controls') as HTMLElement;
const buttons = [...controls.querySelectorAll('button')];
const figures = model.figures.map((figure) => new LiveFigure(figure));
const state: PageState = { selection: { ...model.opening }, selectors: model.selectors, toggle };

const nearby = new Set<Element>();
const waiting = new Set<LiveFigure>();
let isDrawing = false;

/** One at a time and those in sight first, so that the page stays responsive. */
async function redraw(stale: LiveFigure[]): Promise<void> {
  for (const figure of stale) waiting.add(figure);
  if (isDrawing) return;
  isDrawing = true;
  while (waiting.size > 0) {
    const next = [...waiting].find(({ element }) => nearby.has(element)) ?? [...waiting][0];
    waiting.delete(next);
    await next.update(state).catch(reportError);
    await new Promise((resolve) => setTimeout(resolve));
  }
  isDrawing = false;
}

function inSight(): LiveFigure[] {
  return figures.filter(({ element }) => nearby.has(element));
}

function toggle(system: string): void {
  state.isolated = state.isolated === system ? undefined : system;
  for (const button of buttons) button.setAttribute('aria-pressed', String(button.value === state.isolated));
  // Even those out of sight, so that a printed page agrees with itself.
  redraw(figures);
}

for (const button of buttons) button.addEventListener('click', () => toggle(button.value));
for (const select of controls.querySelectorAll('select')) {
  select.addEventListener('change', () => {
    state.selection[select.name as Dimension] = Number(select.value);
    redraw(figures);
  });
}

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) nearby[isIntersecting ? 'add' : 'delete'](target);
    redraw(inSight());
  },
  { rootMargin: '400px' },
);
for (const { element } of figures) watcher.observe(element);
addEventListener('resize', () => redraw(inSight()));
controls.hidden = false;
