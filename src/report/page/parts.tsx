import type { ComponentChildren, VNode } from 'preact';
import { type Figure, plotOf, type Series, selectionLabel } from '../charts/figure.ts';
import { numberTable } from '../charts/numbers.ts';
import type { PageModel } from './model.ts';
import { Table } from './table.tsx';

export interface Drawn {
  model: PageModel;
  svgs: Map<string, string>;
}

/** Complete without a script: the drawing and its numbers are both in the page. */
export function Charts({ figures, drawn: { model, svgs } }: { figures: Figure[]; drawn: Drawn }): VNode {
  const chart = (figure: Figure): VNode => {
    const plot = plotOf(figure, model.opening);
    return (
      <figure id={figure.id} data-figure>
        <figcaption>
          <h3>
            {figure.title} <span class="showing">{selectionLabel(figure, model.opening, model.selectors)}</span>
          </h3>
          <p>{figure.about}</p>
        </figcaption>
        <div
          class="chart"
          role="img"
          aria-label={figure.title}
          dangerouslySetInnerHTML={{ __html: svgs.get(figure.id) ?? '' }}
        />
        <p class="nothing" hidden={plot !== undefined}>
          Nothing of the kind happened here.
        </p>
        <details class="numbers">
          <summary>The numbers, with 95% intervals</summary>
          <div>{plot && <Table {...numberTable(plot)} />}</div>
        </details>
      </figure>
    );
  };
  return <>{figures.map(chart)}</>;
}

export function Swatch({ color, shape }: Pick<Series, 'color' | 'shape'>): VNode {
  return (
    <svg class="swatch" viewBox="-1.4 -1.4 2.8 2.8" aria-hidden="true">
      <path d={shape} fill={color} />
    </svg>
  );
}

/** Hidden until the script that works it has started. */
export function Controls({ model: { systems, selectors, opening } }: { model: PageModel }): VNode {
  return (
    <div class="controls" hidden>
      {selectors
        .filter(({ options }) => options.length > 1)
        .map(({ dimension, label, options }) => (
          <select name={dimension} aria-label={label} autocomplete="off">
            {options.map(({ value, label }) => (
              <option value={value} selected={value === opening[dimension]}>
                {label}
              </option>
            ))}
          </select>
        ))}
      {systems.map((series) => (
        <button
          type="button"
          value={series.system}
          aria-pressed="false"
          title="Bring this system forward in every chart"
        >
          <Swatch {...series} />
          {series.label}
        </button>
      ))}
    </div>
  );
}

export function Section({ id, title, children }: { id: string; title: string; children: ComponentChildren }): VNode {
  return (
    <section id={id}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function List({ items, kind }: { items: readonly string[]; kind: string }): VNode | null {
  if (items.length === 0) return null;
  return (
    <ul class={kind}>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}
