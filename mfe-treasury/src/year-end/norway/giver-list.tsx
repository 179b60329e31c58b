import { useAction, useApi, useCan, usePagedSource } from '@ajour/shared-auth';
import type { OutputOf } from '@ajour/shared-domain/api';
import {
  downloadNorwegianReport,
  listNorwegianGivers,
  type NorwegianGiver,
  recordTaxConsent,
  removeTaxConsent,
} from '@ajour/shared-domain/tax';
import { PersonLink, usePress } from '@ajour/shared-host';
import {
  Badge,
  Button,
  ConfirmDialog,
  Inline,
  Muted,
  Notice,
  Stat,
  Stats,
  saveFile,
  type Tone,
  useDialog,
  useFormat,
  useProblemText,
  useSearchParam,
} from '@ajour/shared-ui';
import { Checkbox, FormDialog, TextField } from '@ajour/shared-ui/forms';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { Download, IdCard, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CountryProps } from '../country-props';
import { OpeningNotice } from '../opening-notice';
import { useT } from '../texts';

const TONES: Record<NorwegianGiver['status'], Tone> = {
  ready: 'green',
  missing: 'yellow',
  unreadable: 'red',
  sharedNumber: 'red',
  belowMinimum: 'neutral',
};

export function GiverList(props: CountryProps): ReactNode {
  const t = useT();
  const mayEdit = useCan()('church.manage');
  const [only, setOnly] = useSearchParam('only');
  const recording = useDialog<NorwegianGiver>();
  const removing = useDialog<NorwegianGiver>();
  const record = useAction(recordTaxConsent);
  const remove = useAction(removeTaxConsent);
  const [recorded, removed, onlyMissing] = [recording.subject, removing.subject, only === 'missing'];

  const columns: Column<NorwegianGiver>[] = [
    {
      id: 'name',
      header: t('name'),
      render: (row) => <PersonLink personId={row.personId}>{row.name}</PersonLink>,
      width: 180,
      phoneWidth: 90,
    },
    { id: 'maskedNumber', header: t('report.number'), width: 150, isSortable: false, hide: 'onPhone' },
    {
      id: 'status',
      header: t('status'),
      width: 190,
      phoneWidth: 108,
      isSortable: false,
      value: ({ status }) => t(`report.statuses.${status}`),
      render: ({ status }) => <Badge tone={TONES[status]}>{t(`report.statuses.${status}`)}</Badge>,
    },
    { id: 'given', header: t('report.given'), type: 'money', width: 130, hide: 'onPhone' },
    { id: 'amount', header: t('report.amount'), type: 'money', width: 130, phoneWidth: 92, isMainAmount: true },
  ];

  return (
    <>
      <PagedTable
        name="norwegianGivers"
        label={t('report.tab')}
        source={usePagedSource(listNorwegianGivers, { year: props.year, onlyMissing })}
        summary={(page) => <Summary {...props} page={page} />}
        toolbar={
          <Checkbox
            label={t('report.onlyMissing')}
            value={onlyMissing}
            onChange={(isOn) => setOnly(isOn ? 'missing' : undefined)}
          />
        }
        totals={({ totals }) => totals}
        columns={columns}
        exportAs={`${t('report.tab')} ${props.year}`}
        rowId={({ personId }) => personId}
        rowLabel={({ name }) => name}
        rowActions={
          mayEdit
            ? (giver) => [
                { label: t('report.record'), icon: IdCard, onAction: () => recording.open(giver) },
                giver.maskedNumber !== null && {
                  label: t('report.remove'),
                  icon: Trash2,
                  onAction: () => removing.open(giver),
                },
              ]
            : undefined
        }
        empty={{ text: t(onlyMissing ? 'report.nobodyMissing' : 'noGifts') }}
      />
      {recorded && (
        <FormDialog
          title={recorded.name}
          schema={recordTaxConsent.input}
          initial={{ personId: recorded.personId }}
          onSubmit={record}
          onClose={recording.close}
        >
          <TextField
            name="identityNumber"
            label={t('report.number')}
            hint={t('report.numberHint')}
            autoComplete="off"
            autoFocus
          />
          <TextField name="note" label={t('report.note')} hint={t('report.noteHint')} />
        </FormDialog>
      )}
      {removed && (
        <ConfirmDialog
          title={t('report.removeTitle', { name: removed.name })}
          description={t('report.removeText')}
          onConfirm={() => remove({ personId: removed.personId })}
          onClose={removing.close}
        />
      )}
    </>
  );
}

function Summary({
  year,
  settings,
  onEditSettings,
  page,
}: CountryProps & { page: OutputOf<typeof listNorwegianGivers>['page'] | undefined }): ReactNode {
  const t = useT();
  const can = useCan();
  const api = useApi();
  const textOf = useProblemText();
  const { headline, number } = useFormat();
  const xml = usePress(() => api(downloadNorwegianReport, { year, format: 'xml' }).then(saveFile));
  const csv = usePress(() => api(downloadNorwegianReport, { year, format: 'csv' }).then(saveFile));
  const { ready = 0, belowMinimum = 0, missing = 0, unreadable = 0, sharedNumber = 0 } = page?.statuses ?? {};
  return (
    <>
      <Stats>
        <Stat
          label={t('report.reported')}
          value={page ? headline(page.reported) : '–'}
          note={t('report.givers', { givers: ready })}
        />
        <Stat label={t('report.missing')} value={number(missing + unreadable + sharedNumber)} />
        <Stat label={t('report.statuses.belowMinimum')} value={number(belowMinimum)} />
      </Stats>
      {unreadable > 0 && (
        <Notice kind="error">{textOf({ code: 'identityKeyLost', params: { givers: unreadable } })}</Notice>
      )}
      <OpeningNotice amount={page?.openingBalances} />
      {page?.isPartial && <Notice>{t('report.isPartial')}</Notice>}
      {can('church.manage') && !settings.organizationNumber && (
        <Notice kind="warning" action={<Button label={t('settings.fillIn')} onPress={onEditSettings} />}>
          {textOf({ code: 'organizationNumberNeeded' })}
        </Notice>
      )}
      <Inline>
        {can('team.oversee') && (
          <>
            <Button label={t('report.xml')} icon={Download} variant="primary" {...xml} />
            <Button label={t('report.csv')} icon={Download} {...csv} />
          </>
        )}
        <Muted>{t('report.fileNote')}</Muted>
      </Inline>
    </>
  );
}
