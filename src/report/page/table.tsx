import type { ComponentChildren, VNode } from 'preact';

interface TableProps {
  head: readonly string[];
  rows: readonly (readonly ComponentChildren[])[];
  /** Columns after this many hold numbers. By default none does. */
  nameColumns?: number;
}

/** A table too wide for the screen scrolls by itself. */
export function Table({ head, rows, nameColumns = head.length }: TableProps): VNode {
  const kind = (column: number): string | undefined => (column < nameColumns ? undefined : 'number');
  return (
    <div class="scrolls">
      <table>
        <thead>
          <tr>
            {head.map((heading, column) => (
              <th scope="col" class={kind(column)}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, column) => (
                <td class={kind(column)}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
