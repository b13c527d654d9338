import type { JSX } from 'preact';
import type { Cell, Table } from '../../wording/guide/page.ts';

export function TableBlock({ table: { caption, head, rows } }: { table: Table }): JSX.Element {
  return (
    // With large text it scrolls sideways, which the keyboard can do only if it takes focus.
    <div class="table" role="region" aria-label={caption} tabindex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {head.map((title) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell, index) => (
                <TableCell cell={cell} headsRow={index === 0} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function TableCell({ cell, headsRow }: { cell: Cell; headsRow: boolean }): JSX.Element {
  if (typeof cell === 'string') return headsRow ? <th scope="row">{cell}</th> : <td>{cell}</td>;
  return (
    <td class="share">
      {cell.text}
      <svg aria-hidden="true">
        <rect class="track" width="100%" height="100%" />
        <rect width={`${cell.percent}%`} height="100%" />
      </svg>
    </td>
  );
}
