import { useApi } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import { type BankLine, listBankLines } from '@ajour/shared-domain/banking';
import type { CellValue } from '@ajour/shared-ui/export';
import { useShareText } from '@ajour/shared-ui/ledger';
import { useT } from '../texts';

/** Saves the lines that a filter matches as a workbook: one row per booking, and one for what is not booked. */
export function useLineExport(filter: InputOf<typeof listBankLines>, fileName: string): () => Promise<void> {
  const t = useT();
  const api = useApi();
  const { who, where } = useShareText();
  const rowsOfLine = ({ id, date, payer, text, state, bookings, rest, why, note }: BankLine): CellValue[][] => [
    ...bookings.map((share) => [
      id,
      date,
      payer,
      text,
      t('states.booked'),
      who(share),
      where(share),
      share.amount,
      why,
    ]),
    ...(rest === 0 ? [] : [[id, date, payer, text, t(`states.${state}`), null, null, rest, note ?? why]]),
  ];
  const columns = [
    { header: t('lines.id'), type: 'number' },
    { header: t('date'), type: 'date' },
    { header: t('payer') },
    { header: t('message') },
    { header: t('lines.state') },
    { header: t('shares.person') },
    { header: t('shares.place') },
    { header: t('amount'), type: 'money' },
    { header: t('lines.why') },
  ] as const;
  return async () => {
    const { rows } = await api(listBankLines, filter);
    const { exportWorkbook } = await import('@ajour/shared-ui/export');
    await exportWorkbook(fileName, [{ name: t('lines.title'), columns, rows: rows.flatMap(rowsOfLine) }]);
  };
}
