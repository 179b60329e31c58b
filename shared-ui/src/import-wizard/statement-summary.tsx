import { type ImportPreview, OUTCOMES } from '@ajour/shared-domain/imports';
import { sumAmounts } from '@ajour/shared-domain/money';
import { Muted, Notice, Stack, Stat, Stats, useFormat } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';

/** How a statement was understood, and sums to hold against the bank's. */
export function StatementSummary({ preview }: { preview: ImportPreview }): ReactNode {
  const t = useT();
  const { money } = useFormat();
  const { summary, sums, lines } = preview;
  const { statement, fields, columns } = preview.metadata;
  const isForeign = preview.importValidationErrors.some(({ code }) => code === 'fileInOtherCurrency');
  if (!statement || lines.length === 0 || isForeign) return null;

  const mapping = fields.flatMap(({ field, label }) => {
    const index = columns.findIndex((column) => column.field === field);
    const column = columns[index]?.header || t('columnNumber', { number: index + 1 });
    return index < 0 ? [] : t('statement.takenFrom', { label, column });
  });
  const totals = { in: money(sums.in), out: money(sums.out), net: money(sumAmounts([sums.in, -sums.out])) };

  return (
    <Stack gap="tight">
      {statement.source === 'guessed' && <Notice>{t('statement.guessed', { mapping: mapping.join(', ') })}</Notice>}
      <Stats>
        {OUTCOMES.filter((outcome) => outcome !== 'error' || summary.error > 0).map((outcome) => (
          <Stat
            key={outcome}
            label={t(`outcomes.${outcome}`)}
            value={money(sums[outcome])}
            note={t('statement.rows', { count: summary[outcome] })}
          />
        ))}
      </Stats>
      <Muted>
        {statement.source !== 'guessed' && `${t(`statement.${statement.source}`, { name: statement.name ?? '' })} `}
        {t('statement.totals', totals)} {summary.unmatched > 0 && t('statement.willWait')}
      </Muted>
    </Stack>
  );
}
