import type { VNode } from 'preact';
import { COUNTER_ROLES, ROLES } from '../../../core/league/table-layout';
import type { TableChoices, TableReading } from '../../../formats/table-file/reading';
import { leagueText } from '../../../i18n/league';
import { tableFileText } from '../../../i18n/table-file';
import { numberOptions, Select } from '../../kit/fields';

const NUMBER_SIZES = [
  [1, 'Byte'],
  [2, 'SmallInt (2 bytes)'],
  [4, 'LongInt (4 bytes)'],
] as const;
const ENCODINGS = [
  ['windows-1252', 'Windows'],
  ['cp850', 'MS-DOS (850)'],
  ['cp860', 'MS-DOS (860)'],
  ['utf-8', 'UTF-8'],
] as const;

interface ColumnNamingProps {
  readonly reading: TableReading;
  readonly choices: TableChoices;
  readonly onChange: (choices: TableChoices) => void;
}

/** A role belongs to one column, so giving it here takes it from any other. */
function withRole<Role>(
  roles: Readonly<Record<number, Role | null>> = {},
  offset: number,
  role: Role | null,
): Record<number, Role | null> {
  const others = Object.entries(roles).map(([at, held]) => [at, held === role ? null : held]);
  return { ...Object.fromEntries(others), [offset]: role };
}

export function ColumnNaming({ reading, choices, onChange }: ColumnNamingProps): VNode {
  const t = tableFileText();
  const { columns, counters, texts, doubts } = reading;
  const choose = (changes: TableChoices): void => onChange({ ...choices, ...changes });
  const other = [null, t.other] as const;
  return (
    <div class="fields aligned">
      {doubts.includes('all-zero') && (
        <Select
          label={t.numberBytes}
          value={NUMBER_SIZES.find(([size]) => size === columns[0]?.size)?.[0]}
          options={NUMBER_SIZES}
          onChange={(numberBytes) => choose({ numberBytes, roles: {} })}
        />
      )}
      {columns
        .filter((column) => !column.isReal)
        .map(({ offset, role, values }, index) => (
          <Select
            key={offset}
            label={t.column(index + 1, values.slice(0, 3).join(', '))}
            value={role}
            options={[...ROLES.map((option) => [option, leagueText().table.long[option]] as const), other]}
            onChange={(chosen) => choose({ roles: withRole(choices.roles, offset, chosen) })}
          />
        ))}
      {counters.map(({ offset, role, value }) => (
        <Select
          key={`counter ${offset}`}
          label={t.counter(value)}
          value={role}
          options={[...COUNTER_ROLES.map((option) => [option, t.counters[option]] as const), other]}
          onChange={(chosen) => choose({ counters: withRole(choices.counters, offset, chosen) })}
        />
      ))}
      {texts.length > 1 && (
        <Select
          label={t.nameText}
          value={texts.find((text) => text.isName)?.offset}
          options={texts.map(({ offset, values }) => [offset, values[0] ?? ''])}
          onChange={(nameOffset) => choose({ nameOffset })}
        />
      )}
      <Select
        label={t.pointsPerWin}
        value={reading.pointsPerWin}
        options={numberOptions(2, 3)}
        onChange={(pointsPerWin) => choose({ pointsPerWin })}
      />
      <Select
        label={t.encoding}
        value={reading.encoding}
        options={ENCODINGS}
        onChange={(encoding) => choose({ encoding })}
      />
    </div>
  );
}
