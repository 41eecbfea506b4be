import type { VNode } from 'preact';
import { COLUMN_ROLES, type ColumnRole, type SheetColumn } from '../../../formats/results/reading';
import { readingText } from '../../../i18n/reading';
import { Select } from '../../kit/fields';

export type Roles = readonly (ColumnRole | null)[];

interface SheetColumnsProps {
  readonly columns: readonly SheetColumn[];
  readonly roles: Roles;
  readonly onChange: (roles: Roles) => void;
}

/** What each column of a sheet holds. Giving a role to one column takes it from any other. */
export function SheetColumns({ columns, roles, onChange }: SheetColumnsProps): VNode {
  const t = readingText().columns;
  const options = [[null, t.unused] as const, ...COLUMN_ROLES.map((role) => [role, t.role[role]] as const)];
  return (
    <div class="fields aligned">
      {columns.map(
        ({ header, examples }, column) =>
          examples.length > 0 && (
            <Select
              key={column}
              label={`${header || t.column(column + 1)}: ${examples.join(', ')}`}
              value={roles[column] ?? null}
              options={options}
              onChange={(chosen) =>
                onChange(roles.map((role, at) => (at === column ? chosen : role === chosen ? null : role)))
              }
            />
          ),
      )}
    </div>
  );
}
