import type { PagedSource } from '@ajour/shared-domain/api';
import {
  type ImportLine,
  type ImportOptions,
  type ImportPreview,
  OUTCOMES,
  type Outcome,
} from '@ajour/shared-domain/imports';
import { fold } from '@ajour/shared-domain/text';
import { type Action, Button, Segments, useDialog, useIsPhone } from '@ajour/shared-ui';
import { type Column, PagedTable } from '@ajour/shared-ui/grid';
import { type ReactNode, useState } from 'react';
import { ShareList } from '../ledger/share-list';
import { CorrectRowDialog } from './correct-row-dialog';
import { lineActions, matchedTo } from './line-actions';
import { outcomeColumn } from './outcome-column';
import { PreviewList } from './preview-list';
import { useT } from './texts';
import type { ImportTarget } from './use-import';
import styles from './wizard.module.css';

interface Props extends ImportTarget {
  preview: ImportPreview;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

function remarksOf({ validationErrors, notes }: ImportLine): string {
  return [
    ...validationErrors.map(({ property, message }) => (property ? `${property} - ${message}` : message)),
    ...notes.map(({ message }) => message),
  ].join(' ');
}

/** The reply holds the first lines. Only a longer file is paged from the server. */
function linesOf({ api, calls, preview }: Props, outcome: Outcome | undefined): PagedSource<ImportLine> {
  const { importId, lines, summary } = preview;
  const isWhole = lines.length === OUTCOMES.reduce((total, name) => total + summary[name], 0);
  return {
    key: ['importLines', importId, outcome],
    async fetch({ offset = 0, limit = 20, search = '' }) {
      if (!isWhole) return api(calls.lines, { importId, outcome, offset, limit, search });
      const matching = lines.filter(
        (line) =>
          line.outcome === (outcome ?? line.outcome) &&
          fold([line.name, line.payer, line.description].join(' ')).includes(fold(search)),
      );
      return { rows: matching.slice(offset, offset + limit), page: { total: matching.length } };
    },
  };
}

export function PreviewTable(props: Props): ReactNode {
  const { calls, preview, options, Name, onChange } = props;
  const t = useT();
  const isPhone = useIsPhone();
  const { isMemberList } = calls;
  const [chosen, setChosen] = useState<Outcome | 'all'>(isMemberList ? 'error' : 'all');
  const correcting = useDialog<ImportLine>();
  const outcomes = OUTCOMES.filter((outcome) => preview.summary[outcome] > 0);
  const shown = outcomes.find((outcome) => outcome === chosen);
  const has = (field: string): boolean => preview.metadata.fields.some((candidate) => candidate.field === field);

  const isStatement = preview.metadata.statement !== null;

  const columns: Column<ImportLine>[] = [
    { id: 'line', header: t('line'), type: 'number', width: 60 },
    outcomeColumn(t('outcome'), (outcome) => t(`outcomes.${outcome}`)),

    { id: 'name', header: t('name'), render: ({ personId, name }) => <Name personId={personId}>{name}</Name> },
    {
      id: 'date',
      header: t('date'),
      type: 'date',
      hide: has('date') || has('startDate') ? undefined : 'always',
    },
    { id: 'amount', header: t('amount'), type: 'money', hide: has('amount') ? undefined : 'always' },
    { id: 'description', header: t('description'), width: 140 },
    {
      id: 'remarks',
      header: t('remarks'),
      width: 300,
      grow: 2,
      render: (line) => (
        <span className={styles.remarks} title={remarksOf(line)}>
          {remarksOf(line)}
        </span>
      ),
    },
  ];

  function renderMember({
    line,
    outcome,
    personId,
    name,
    person,
    shares,
    suggestions: [likeliest],
  }: ImportLine): ReactNode {
    if (person) return person.address;
    if (shares.length > 0) return <ShareList Name={Name} shares={shares} />;
    if (outcome !== 'unmatched' || !likeliest) return name && <Name personId={personId}>{name}</Name>;
    const label = t('statement.maybe', { name: likeliest.displayName });
    return <Button label={label} onPress={() => onChange(matchedTo(options, line, likeliest.personId))} />;
  }

  const filters = [
    { value: 'all' as const, label: t('all') },
    ...outcomes.map((value) => ({ value, label: `${t(`outcomes.${value}`)} ${preview.summary[value]}` })),
  ];
  const rows = {
    source: linesOf(props, shown),
    toolbar: <Segments label={t('outcome')} choices={filters} value={shown ?? 'all'} onChange={setChosen} />,
    rowActions: (line: ImportLine): Action[] => [
      ...(line.cells ? [{ label: t('correct'), onAction: () => correcting.open(line) }] : []),
      ...lineActions(t, line, options, isStatement || has('date')).map(([label, change]) => ({
        label,
        onAction: () => onChange(change),
      })),
    ],
  };
  // A bank's message decides where its money goes, so it must wrap, which it cannot in the table. So must an address.
  if (isPhone || isStatement || isMemberList)
    return (
      <>
        <PreviewList {...rows} Name={Name} filter={shown} renderMember={renderMember} remarksOf={remarksOf} />
        {correcting.subject && (
          <CorrectRowDialog
            line={correcting.subject}
            columns={preview.metadata.columns}
            options={options}
            onChange={onChange}
            onClose={correcting.close}
          />
        )}
      </>
    );
  return (
    <PagedTable
      {...rows}
      name="importPreview"
      label={t('preview')}
      columns={columns.map((column) => ({ ...column, isSortable: false }))}
      rowId={({ line }) => line}
      rowLabel={({ line }) => t('lineNumber', { line })}
    />
  );
}
