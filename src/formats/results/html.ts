import { Parser } from 'htmlparser2';

const UNSEEN = new Set('head script style noscript template svg iframe textarea nav'.split(' '));
const BLOCKS = new Set(
  'address article aside blockquote br caption dd div dl dt fieldset figure footer form h1 h2 h3 h4 h5 h6 header hr li main ol option p pre section table ul'.split(
    ' ',
  ),
);
const WIDEST_SPAN = 50;

interface OpenTable {
  cells: string[] | null;
  /** For each column, a cell that reaches down into the rows below. */
  readonly spans: ({ rows: number; text: string } | undefined)[];
  cell: { colspan: number; rowspan: number } | null;
}

function span(written = ''): number {
  return Math.min(WIDEST_SPAN, Number.parseInt(written, 10) || 1);
}

/** What a page shows, as copying it would give: a line a block, and tabs between cells. Nothing in it is run or fetched. */
export function textOfHtml(html: string): string {
  const lines: string[] = [];
  const tables: OpenTable[] = [];
  /** For each open element, whether it is unseen. */
  const open: boolean[] = [];
  let [text, preformatted, justClosed] = ['', 0, false];

  const flush = (): void => {
    for (const line of text.split('\n')) if (line.trim() !== '') lines.push(line.trim());
    text = '';
  };
  const fillSpans = ({ cells, spans }: OpenTable): void => {
    for (
      let above = cells && spans[cells.length];
      cells && above && above.rows > 0;
      above = spans[cells.length]
    ) {
      above.rows--;
      cells.push(above.text);
    }
  };
  const closeCell = (table: OpenTable): void => {
    const { cells, cell } = table;
    if (!cells || !cell) return;
    fillSpans(table);
    for (let at = 0; at < cell.colspan; at++) {
      const own = at === 0 ? text.trim() : '';
      table.spans[cells.length] = { rows: cell.rowspan - 1, text: own };
      cells.push(own);
    }
    [text, table.cell] = ['', null];
  };
  const closeRow = (table: OpenTable): void => {
    fillSpans(table);
    const cells = table.cells ?? [];
    // A cell of many lines is the page's layout, and no part of a row.
    const isLayout = cells.filter(Boolean).length < 2 || cells.some((cell) => cell.split(/\n\s*/).length > 4);
    if (isLayout) {
      text = cells.join('\n');
      flush();
    } else lines.push(cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t'));
    table.cells = null;
  };

  new Parser({
    onopentag(name, attributes) {
      const isUnseen =
        UNSEEN.has(name) ||
        'hidden' in attributes ||
        /display: ?none/.test(attributes.style ?? '') ||
        (name === 'option' && !('selected' in attributes));
      open.push(isUnseen || open.at(-1) === true);
      if (open.at(-1)) return;
      const table = tables.at(-1);
      if (name === 'table' || !table?.cell) {
        if (BLOCKS.has(name) || name === 'tr') flush();
      } else if (BLOCKS.has(name)) text += '\n';
      // Elements side by side are spaced by the page's styles.
      if (justClosed) text += ' ';
      if (name === 'pre') preformatted++;
      if (name === 'table') tables.push({ cells: null, spans: [], cell: null });
      else if (table && name === 'tr') table.cells = [];
      else if (table && (name === 'td' || name === 'th')) {
        table.cells ??= [];
        table.cell = { colspan: span(attributes.colspan), rowspan: span(attributes.rowspan) };
      }
    },
    ontext(data) {
      if (open.at(-1)) return;
      text += preformatted > 0 ? data : data.replace(/\s+/g, ' ');
      justClosed = false;
    },
    onclosetag(name) {
      if (open.pop()) return;
      const table = tables.at(-1);
      if (name === 'pre') preformatted--;
      if (table && (name === 'td' || name === 'th')) closeCell(table);
      else if (table && (name === 'tr' || name === 'table')) closeRow(table);
      else if (BLOCKS.has(name) && table?.cell) text += '\n';
      else if (BLOCKS.has(name)) flush();
      if (name === 'table') tables.pop();
      justClosed = true;
    },
  }).end(html);
  flush();
  return lines.join('\n');
}
