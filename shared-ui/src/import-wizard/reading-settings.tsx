import {
  DATE_ORDERS,
  DECIMAL_SEPARATORS,
  DELIMITERS,
  ENCODINGS,
  type Encoding,
  type ImportCalls,
  type ImportOptions,
  type ImportPreview,
  NAME_ORDERS,
} from '@ajour/shared-domain/imports';
import { Columns, Inline, Select, Stack } from '@ajour/shared-ui';
import type { ReactNode } from 'react';
import { useT } from './texts';
import styles from './wizard.module.css';

interface Props {
  calls: ImportCalls;
  preview: ImportPreview;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

const COLUMN_FAULTS = ['missingColumn', 'twoColumns', 'signsMissing', 'noIncoming'];
const HEADER_LINES = 20;
/** Clears the choices that name one table's lines and columns. */
const OF_ONE_TABLE: ImportOptions = {
  columns: {},
  headerLine: undefined,
  cells: undefined,
  apart: undefined,
  overrules: undefined,
  matches: undefined,
};
const SIGN_NAMES = { ';': 'semicolon', ',': 'comma', '\t': 'tab', '.': 'dot' } as const;

/** What the reader detected, for the user to correct. It opens by itself when the file leaves something open. */
export function ReadingSettings({ calls, preview, options, onChange }: Props): ReactNode {
  const t = useT();
  const { encoding, delimiter, dateOrder, decimalSeparator, columns, fields, questions } = preview.metadata;
  const { sheet, sheets, nameOrder, headerLine } = preview.metadata;
  const isUnreadable = preview.importValidationErrors.some(({ code }) => code === 'brokenCharacters');
  const encodingChoice = (
    <Select<Encoding | null>
      label={t('encoding')}
      choices={[
        ...(encoding ? [] : [{ value: null, label: t('chooseThis') }]),
        ...ENCODINGS.map((value) => ({ value, label: value.toUpperCase() })),
      ]}
      value={encoding ?? options.encoding ?? null}
      onChange={(value) => value && onChange({ encoding: value })}
    />
  );
  if (isUnreadable) return <Inline>{encodingChoice}</Inline>;
  if (!encoding && !sheet) return null;
  const needsColumn = preview.importValidationErrors.some(({ code }) => COLUMN_FAULTS.includes(code));
  const signs = <Sign extends keyof typeof SIGN_NAMES>(values: readonly Sign[]) =>
    values.map((value) => ({ value, label: t(`signs.${SIGN_NAMES[value] as 'dot'}`) }));
  const asked = (question: (typeof questions)[number]): string | undefined =>
    questions.includes(question) ? t('chooseThis') : undefined;
  // A file whose dates or amounts can be read in one way only has nothing to choose.
  const needless = (question: (typeof questions)[number]) =>
    preview.metadata[question] || questions.includes(question) ? [] : [{ value: null, label: t('notNeeded') }];
  const headers = [
    { value: null, label: t('noColumn') },
    ...columns.map(({ header }, value) => ({ value, label: header || t('columnNumber', { number: value + 1 }) })),
  ];

  const sheetChoice = sheets.length > 1 && (
    <Inline>
      <Select
        label={t('sheet')}
        choices={sheets.map((value) => ({ value, label: value }))}
        value={sheet ?? ''}
        onChange={(value) => onChange({ ...OF_ONE_TABLE, sheet: value })}
      />
    </Inline>
  );
  // A bank's own format has no columns to choose.
  if (fields.length === 0)
    return (
      sheetChoice ||
      (encoding && (
        <details className={styles.reading}>
          <summary>{t('encoding')}</summary>
          <Inline>{encodingChoice}</Inline>
        </details>
      ))
    );

  return (
    <>
      {sheetChoice}
      <details
        className={styles.reading}
        open={
          questions.length > 0 ||
          needsColumn ||
          Boolean(options.dateOrder ?? options.decimalSeparator ?? options.delimiter ?? options.encoding) ||
          (options.nameOrder ?? options.headerLine) !== undefined ||
          Object.keys(options.columns ?? {}).length > 0
        }
      >
        <summary>{t('howItWasRead')}</summary>
        <Stack>
          <Columns minWidth={150}>
            <Select
              label={t('dateOrder')}
              error={asked('dateOrder')}
              choices={[...needless('dateOrder'), ...DATE_ORDERS.map((value) => ({ value, label: t(value) }))]}
              value={dateOrder ?? null}
              onChange={(value) => value && onChange({ dateOrder: value })}
            />
            <Select
              label={t('decimalSeparator')}
              error={asked('decimalSeparator')}
              choices={[...needless('decimalSeparator'), ...signs(DECIMAL_SEPARATORS)]}
              value={decimalSeparator ?? null}
              onChange={(value) => value && onChange({ decimalSeparator: value })}
            />
            {nameOrder && (
              <Select
                label={t('nameOrder')}
                choices={NAME_ORDERS.map((value) => ({ value, label: t(value) }))}
                value={nameOrder}
                onChange={(value) => onChange({ nameOrder: value })}
              />
            )}
            {calls.isMemberList && (
              <Select
                label={t('headerLine')}
                choices={Array.from({ length: Math.max(HEADER_LINES, headerLine ?? 0) + 1 }, (_, line) => ({
                  value: line,
                  label: line ? t('lineNumber', { line }) : t('noHeader'),
                }))}
                value={headerLine ?? 0}
                onChange={(value) => onChange({ ...OF_ONE_TABLE, headerLine: value })}
              />
            )}
          </Columns>
          <h3>{t('columns')}</h3>
          <Columns minWidth={150}>
            {fields.map(({ field, label }) => {
              const index = columns.findIndex((column) => column.field === field);
              const others = Object.entries(options.columns ?? {});
              return (
                <Select<number | null>
                  key={field}
                  label={label}
                  choices={headers}
                  value={index < 0 ? null : index}
                  onChange={(chosen) =>
                    onChange({
                      columns: {
                        ...Object.fromEntries(others.map(([name, taken]) => [name, taken === chosen ? null : taken])),
                        [field]: chosen,
                      },
                    })
                  }
                />
              );
            })}
          </Columns>
          {delimiter && (
            <details
              className={styles.reading}
              open={Boolean(options.delimiter ?? options.encoding) || columns.length < 2}
            >
              <summary>{t('encodingAndSeparator')}</summary>
              <Inline>
                <Select
                  label={t('delimiter')}
                  choices={signs(DELIMITERS)}
                  value={delimiter}
                  onChange={(value) => onChange({ delimiter: value, columns: {} })}
                />
                {encodingChoice}
              </Inline>
            </details>
          )}
        </Stack>
      </details>
    </>
  );
}
