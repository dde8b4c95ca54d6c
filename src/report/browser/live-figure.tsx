import { render } from 'preact';
import type { Spec } from 'vega';
import embed, { type Result } from 'vega-embed';
import { type Figure, type Plot, plotOf, type Selection, type Selector, selectionLabel } from '../charts/figure.ts';
import { numberTable } from '../charts/numbers.ts';
import { chartSpec } from '../charts/spec.ts';
import { Table } from '../page/table.tsx';

export interface PageState {
  selection: Selection;
  selectors: Selector[];
  isolated?: string;
  toggle(system: string): void;
}

/** Takes over one figure of the page, whose drawing is until then a fixed picture. */
export class LiveFigure {
  readonly element: HTMLElement;
  readonly #figure: Figure;
  #view?: Result;
  #drawn?: { plot?: Plot; width: number; isolated?: string };

  constructor(figure: Figure) {
    this.#figure = figure;
    this.element = document.getElementById(figure.id) as HTMLElement;
  }

  /** Does nothing if the figure already shows this state at this width. */
  async update(state: PageState): Promise<void> {
    const wanted = {
      plot: plotOf(this.#figure, state.selection),
      width: this.element.clientWidth,
      isolated: state.isolated,
    };
    const { plot, width, isolated } = wanted;
    this.#part('.showing').textContent = selectionLabel(this.#figure, state.selection, state.selectors);
    if (this.#drawn && this.#drawn.plot === plot && this.#drawn.width === width && this.#drawn.isolated === isolated)
      return;
    this.#drawn = wanted;

    // Drawn off the page and then swapped in, so that the text below does not jump.
    const canvas = document.createElement('div');
    const view = plot && (await draw(canvas, plot, width, state));
    this.#view?.finalize();
    this.#view = view;
    this.#part('.chart').replaceChildren(canvas);
    this.#part('.nothing').hidden = plot !== undefined;
    const numbers = document.createElement('div');
    render(plot && <Table {...numberTable(plot)} />, numbers);
    this.#part('.numbers > div').replaceWith(numbers);
  }

  #part(selector: string): HTMLElement {
    return this.element.querySelector(selector) as HTMLElement;
  }
}

async function draw(canvas: HTMLElement, plot: Plot, width: number, state: PageState): Promise<Result> {
  const result = await embed(canvas, chartSpec(plot, { width, isolated: state.isolated }), {
    renderer: 'svg',
    actions: false,
    defaultStyle: false,
    // Interprets expressions, since the page's security policy forbids eval.
    ast: true,
    patch: plot.series[0].system === undefined ? undefined : withClickableLegend,
  });
  result.view.addEventListener('click', (_event, item) => {
    const system = item?.mark?.role?.startsWith('legend') && plot.series[item.datum.value]?.system;
    if (system) state.toggle(system);
  });
  return result;
}

function withClickableLegend(spec: Spec): Spec {
  for (const legend of spec.legends ?? []) {
    const encode = legend.encode ?? {};
    for (const part of ['symbols', 'labels'] as const) {
      encode[part] = { ...encode[part], interactive: true, enter: { cursor: { value: 'pointer' } } };
    }
    legend.encode = encode;
  }
  return spec;
}
