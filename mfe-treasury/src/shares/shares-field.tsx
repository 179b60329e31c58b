import type { Problem } from '@ajour/shared-domain/api';
import { MAX_SHARES } from '@ajour/shared-domain/ledger';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Button, type Choice, Inline, Notice, Stack, useFormat } from '@ajour/shared-ui';
import { useField } from '@ajour/shared-ui/forms';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import * as z from 'zod';
import { useT } from '../texts';
import { ShareFields } from './share-fields';
import { emptyRow, rowProblems, type ShareRow, typedAmounts } from './share-rows';
export const rowsSchema = z.array(z.custom<ShareRow>());

/** For a form's `check`. With a total, the shares must not exceed it. */
export function sharesProblems(rows: readonly ShareRow[], total?: number): Problem[] {
  if (rows.some((row) => Object.keys(rowProblems(row)).length > 0)) return [{ code: 'required', field: 'shares' }];
  const typed = sumAmounts(typedAmounts(rows));
  return total !== undefined && typed > total
    ? [{ code: 'sharesExceedLine', field: 'shares', params: { total: typed, amount: total } }]
    : [];
}

interface Props {
  places: readonly Choice<string>[];
  /** The line's amount, without its sign. It lets the field show the remainder. */
  total?: number;
}

/** The form's `shares`: whom a payment is for, where it goes, and how much. */
export function SharesField({ places, total }: Props): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const { value: rows = [], onChange, error } = useField<ShareRow[]>('shares');
  const isIncomplete = rows.some((row) => Object.keys(rowProblems(row)).length > 0);
  const rest = total === undefined ? 0 : sumAmounts([total, ...typedAmounts(rows).map((amount) => -amount)]);
  const [focused, setFocused] = useState((rows.find(({ person }) => !person) ?? rows[0])?.key);

  function add(): void {
    const key = Math.max(...rows.map((row) => row.key)) + 1;
    setFocused(key);
    onChange([...rows, emptyRow(key, rest > 0 ? rest : null)]);
  }

  return (
    <Stack gap="tight">
      {rows.map((row, index) => (
        <ShareFields
          key={row.key}
          row={row}
          number={rows.length > 1 ? index + 1 : undefined}
          places={places}
          showsProblems={error !== undefined}
          autoFocus={row.key === focused}
          onChange={(changes) => onChange(rows.with(index, { ...row, ...changes }))}
          onRemove={rows.length > 1 ? () => onChange(rows.toSpliced(index, 1)) : undefined}
        />
      ))}
      <Inline apart>
        <Button label={t('shares.add')} icon={Plus} isDisabled={rows.length >= MAX_SHARES} onPress={add} />
        {total !== undefined && (
          <strong role="status">
            {t(rest === 0 ? 'shares.whole' : rest > 0 ? 'shares.left' : 'shares.over', {
              amount: money(Math.abs(rest)),
            })}
          </strong>
        )}
      </Inline>
      {error && !isIncomplete && <Notice kind="error">{error}</Notice>}
    </Stack>
  );
}
