import { useAction, useApi, useCall } from '@ajour/shared-auth';
import type { InputOf } from '@ajour/shared-domain/api';
import {
  createJournalExport,
  downloadJournal,
  downloadJournalExport,
  getJournal,
  JOURNAL_FORMATS,
  journalOptions,
  listJournalExports,
} from '@ajour/shared-domain/month-end';
import { Columns, Dialog, Loaded, Muted, Notice, saveFile, useFormat } from '@ajour/shared-ui';
import { CheckboxField, FormDialog, NumberField, SelectField, useFormValue } from '@ajour/shared-ui/forms';
import { type ReactNode, useRef } from 'react';
import { useChosenMonth } from '../month-end-page';
import { useT } from '../texts';

interface Props {
  /** A copy holds the whole period and is not recorded. An export holds what the bookkeeper has not had yet. */
  isCopy: boolean;
  toNumbers: ReactNode;
  onClose(): void;
}

export function ExportDialog({ isCopy, toNumbers, onClose }: Props): ReactNode {
  const t = useT();
  const api = useApi();
  const { date, money } = useFormat();
  const { dates } = useChosenMonth();
  const create = useAction(createJournalExport);
  const earlier = useCall(listJournalExports, {});
  const journal = useCall(getJournal, { ...dates, sinceExport: !isCopy, limit: 1 });
  // If only the download failed, trying again must fetch that export's file and not make another.
  const madeId = useRef<number>(undefined);
  const title = t(isCopy ? 'journal.copy' : 'journal.export');
  const page = journal.data?.page;

  async function save(input: InputOf<typeof createJournalExport>): Promise<void> {
    if (isCopy) return saveFile(await api(downloadJournal, input));
    madeId.current ??= (await create({ ...input, shownSum: page?.sum })).id;
    saveFile(await api(downloadJournalExport, { id: madeId.current }));
  }

  const isStopped = !isCopy && !madeId.current && page && (page.total === 0 || page.missing.length > 0);
  if (!page || !earlier.data || isStopped)
    return (
      <Dialog title={title} onClose={onClose}>
        <Loaded<unknown> query={page ? earlier : journal} height={120}>
          {() =>
            page?.total === 0 ? (
              <Notice>{t('journal.allExported')}</Notice>
            ) : (
              <Notice kind="warning" action={toNumbers}>
                {t('journal.missing', { names: page?.missing.join(', ') ?? '' })}
              </Notice>
            )
          }
        </Loaded>
      </Dialog>
    );
  const last = journalOptions.parse(earlier.data[0] ?? { format: 'csv' });
  return (
    <FormDialog
      title={title}
      schema={createJournalExport.input}
      initial={{ yearStartMonth: 1, accountLength: 4, ...last, ...dates }}
      submitLabel={t('journal.download')}
      onSubmit={save}
      onClose={onClose}
    >
      <p>
        {t('journal.holds', {
          count: page.total,
          amount: money(page.sum),
          from: date(dates.fromDate),
          to: date(dates.toDate),
        })}{' '}
        {page.corrections > 0 && t('journal.corrections', { count: page.corrections })}
      </p>
      <Muted>{t(isCopy ? 'journal.copyText' : 'journal.exportText')}</Muted>
      <SelectField
        name="format"
        label={t('journal.format')}
        choices={JOURNAL_FORMATS.map((value) => ({ value, label: t(`journal.formats.${value}`) }))}
      />
      <DatevFields />
      <CheckboxField name="dailySums" label={t('journal.views.dailySums')} />
    </FormDialog>
  );
}

function DatevFields(): ReactNode {
  const t = useT();
  const { date } = useFormat();
  if (useFormValue('format') !== 'datev') return null;
  const months = Array.from({ length: 12 }, (_, at) => ({
    value: at + 1,
    label: date(`2001-${String(at + 1).padStart(2, '0')}-01`, { month: 'long' }),
  }));
  return (
    <Columns minWidth={180}>
      <NumberField name="adviser" label={t('journal.adviser')} min={1001} max={9_999_999} decimals={0} />
      <NumberField name="client" label={t('journal.client')} min={1} max={99_999} decimals={0} />
      <SelectField name="yearStartMonth" label={t('journal.yearStart')} choices={months} />
      <NumberField name="accountLength" label={t('journal.accountLength')} min={4} max={8} decimals={0} />
    </Columns>
  );
}
