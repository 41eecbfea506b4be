import type { TableLayout } from '../../core/league/table-layout';
import { FIGURES } from '../../core/league/totals';

/** `packed record nome: string[40]; pontos, jogos, ... golosSofridos: SmallInt end`, in a file with no clubs yet. */
export const DEFAULT_LAYOUT: TableLayout = {
  headerBytes: 0,
  recordBytes: 55,
  slots: 0,
  clubs: 0,
  ranked: true,
  name: { offset: 0, capacity: 40, style: 'pascal' },
  encoding: 'windows-1252',
  fields: FIGURES.map((role, index) => ({ role, offset: 41 + 2 * index, size: 2, signed: true })),
  counters: [],
};

/** Whether a file of this layout and length holds default records and nothing else. */
export function isDefaultLayout(layout: TableLayout, length: number): boolean {
  const spell = ({ recordBytes, name, encoding, fields }: TableLayout): string =>
    JSON.stringify([recordBytes, name, encoding, fields]);
  return layout.clubs * layout.recordBytes === length && spell(layout) === spell(DEFAULT_LAYOUT);
}
