import { type ComponentChild, h, render } from 'preact';
import { MODEL_ELEMENT, type PageModel, type View } from '../page/model.ts';
import { SAMPLE_ELEMENT } from '../page/sample-day.tsx';
import { queryOf, viewFrom } from './address.ts';
import { type Live, TopBar } from './controls.tsx';
import { LiveFigure } from './live-figure.tsx';
import { LiveSampleDay } from './live-sample-day.tsx';

const model: PageModel = JSON.parse(document.getElementById(MODEL_ELEMENT)?.textContent ?? '');
let live: Live = { model, view: viewFrom(location.search, model), show };

/** The parts that are slow to draw, by their elements. Each stays as it was written until it is needed. */
const parts = new Map<Element, () => ComponentChild>(
  model.figures.map((figure) => {
    const element = document.getElementById(figure.id) as Element;
    const placeholder = element.querySelector('.chart')?.innerHTML;
    return [element, () => h(LiveFigure, { live, figure, placeholder })];
  }),
);
const { sample } = model;
if (sample) parts.set(document.getElementById(SAMPLE_ELEMENT) as Element, () => h(LiveSampleDay, { live, sample }));
const takenOver = new Set<Element>();
const nearby = new Set<Element>();
const waiting = new Set<Element>();
let isDrawing = false;

/** One at a time and those in sight first, so that the page stays responsive. */
async function redraw(stale: Iterable<Element>): Promise<void> {
  for (const element of stale) waiting.add(element);
  if (isDrawing) return;
  isDrawing = true;
  while (waiting.size > 0) {
    const next = [...waiting].find((element) => nearby.has(element)) ?? [...waiting][0];
    waiting.delete(next);
    if (!takenOver.has(next)) next.replaceChildren();
    takenOver.add(next);
    // Not awaited, so that a part that fails holds up no other.
    queueMicrotask(() => render(parts.get(next)?.(), next));
    await new Promise((resolve) => setTimeout(resolve));
  }
  isDrawing = false;
}

function drawText(): void {
  render(h(TopBar, { live }), document.querySelector('.controls') as Element);
  for (const passage of document.querySelectorAll<HTMLElement>('[data-policy]'))
    passage.hidden = Number(passage.dataset.policy) !== live.view.selection.policy;
}

function show(change: (view: View) => View): void {
  const view = change(live.view);
  live = { ...live, view };
  const address = new URL(location.href);
  address.search = queryOf(view, model);
  history.replaceState(null, '', address);
  drawText();
  // Even those out of sight, so that a printed page agrees with itself.
  redraw(parts.keys());
}

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) nearby[isIntersecting ? 'add' : 'delete'](target);
    redraw([...nearby].filter((element) => !takenOver.has(element)));
  },
  { rootMargin: '800px' },
);
for (const element of parts.keys()) watcher.observe(element);
drawText();
if (location.search !== '') redraw(parts.keys());
