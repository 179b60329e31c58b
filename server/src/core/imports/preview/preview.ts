import { type importLine, type importPreview, PREVIEW_LINES } from '@ajour/shared-domain/imports';
import { DEFAULT_LOCALE, findLocale } from '@ajour/shared-domain/languages';
import type * as z from 'zod';
import type { Examination } from '../examine';
import { MemberList } from '../member-list/member-list';
import { type Columns, type Field, fieldsOf } from '../reader/headers';
import type { Line, LineRemark } from '../reader/line';
import type { Sheet } from '../reader/sheet';
import { importTexts, type Remark } from '../remark';

type Preview = z.output<typeof importPreview>;
type Texts = ReturnType<typeof importTexts>;

const ERRORS_LISTED = 20;
const VALUE_SHOWN = 60;

export const textsFor = (culture: string): Texts => importTexts(findLocale(culture) ?? DEFAULT_LOCALE);

export function inWords(t: Texts, { code, params }: Remark): string {
  const field = params?.field as Field | undefined;
  return t(`remarks.${code}`, field ? { ...params, field: t(`fields.${field}`) } : params);
}

type DraftRemark = LineRemark & { header?: string | undefined };

/** A line that no longer needs its file, and whose remarks are not yet in words. */
export interface DraftLine extends Omit<z.output<typeof importLine>, 'validationErrors' | 'notes'> {
  validationErrors: DraftRemark[];
  notes: DraftRemark[];
}

/** A remark about a cell names the column as the file does, and quotes the value. */
function draftRemark(sheet: Sheet | undefined, line: Line, remark: LineRemark): DraftRemark {
  if (!remark.field) return remark;
  const field = remark.field === 'externalId' && !sheet?.headerOf('externalId') ? 'personId' : remark.field;
  const params = { value: line.text(field).slice(0, VALUE_SHOWN), ...remark.params };
  return { code: remark.code, field, header: sheet?.headerOf(field), params };
}

export function describeLine(t: Texts, line: DraftLine): z.output<typeof importLine> {
  const describe = ({
    field,
    header,
    ...remark
  }: DraftRemark): { code: string; property: string; message: string } => ({
    code: remark.code,
    property: field ? header || t(`fields.${field}`) : '',
    message: inWords(t, remark),
  });
  return { ...line, validationErrors: line.validationErrors.map(describe), notes: line.notes.map(describe) };
}

export function draftOf(sheet: Sheet | undefined, line: Line): DraftLine {
  const { outcome, personId, date, amount, description, payer, suggestions = [] } = line;
  const shares = (sheet?.nameShare && line.shares?.map(sheet.nameShare)) ?? [];
  const name = line.name ?? (shares.flatMap(({ displayName }) => displayName ?? []).join(', ') || null);
  return {
    line: line.number,
    outcome,
    personId,
    name,
    date,
    amount,
    description,
    payer,
    suggestions,
    shares,
    ...(sheet instanceof MemberList && { person: line.person, cells: [...line.cells] }),
    isOverruled: line.overrule !== undefined,
    validationErrors: line.errors.map((remark) => draftRemark(sheet, line, remark)),
    notes: line.notes.map((remark) => draftRemark(sheet, line, remark)),
  };
}

export function validationErrors(
  t: Texts,
  { faults, lines, sheet, summary }: Examination,
): Preview['importValidationErrors'] {
  const failed = lines.filter(({ outcome }) => outcome === 'error').slice(0, ERRORS_LISTED);
  const unlisted = summary.error - failed.length;
  return [
    ...faults.map((fault) => ({ code: fault.code, message: inWords(t, fault) })),
    ...failed.flatMap((line) =>
      describeLine(t, draftOf(sheet, line)).validationErrors.map(({ code, property, message }) => ({
        code,
        message: t(property ? 'inCell' : 'onLine', { line: line.number, column: property, message }),
      })),
    ),
    ...(unlisted > 0 ? [{ code: 'moreErrors', message: t('moreErrors', { count: unlisted }) }] : []),
  ];
}

export function describePreview(t: Texts, columns: Columns, examination: Examination): Omit<Preview, 'importId'> {
  const { sheet, lines, summary, sums, isValid } = examination;
  const statement = sheet?.statement;
  const fields = sheet?.fields ?? fieldsOf(columns);
  const mapped = (sheet?.header.cells ?? []).map((header, index) => ({
    header,
    field:
      Object.entries(sheet?.columns ?? {}).find(([, taken]) => taken === index)?.[0] ??
      (statement?.textColumns.includes(index) ? 'text' : null),
  }));
  const ignored = mapped.filter(({ header, field }) => header && !field).map(({ header }) => header);
  const asks = (code: Remark['code']): boolean =>
    lines.some(({ errors }) => errors.some((error) => error.code === code));

  const shown = lines.slice(0, PREVIEW_LINES);
  const list = sheet instanceof MemberList ? sheet : undefined;
  const notices = [...(list?.notices ?? []), ...(examination.plan?.notices ?? [])];
  const leavesWaiting = notices.some(({ code }) => code === 'stillWaiting');
  if (isValid && summary.import + summary.unmatched === 0 && summary.duplicate > 0 && !leavesWaiting)
    notices.push({ code: 'nothingNew' });
  // Most of a statement's columns are of no use here, and listing them would only alarm.
  if (ignored.length > 0 && examination.plan && !statement)
    notices.push({ code: list ? 'columnsNotStored' : 'ignoredColumns', params: { headers: ignored.join(', ') } });

  return {
    isValid,
    summary,
    sums,
    importValidationErrors: validationErrors(t, examination),
    notices: notices.map((notice) => inWords(t, notice)),
    lines: shown.map((line) => describeLine(t, draftOf(sheet, line))),
    moveIn: examination.plan?.moveIn,
    metadata: {
      ...sheet?.reading,
      otherYears: list?.otherYears,
      statement: statement ? { source: statement.source, name: statement.name } : null,
      account: examination.plan?.account ?? null,
      unknownAccounts: examination.plan?.unknownAccounts ?? [],
      sheets: sheet?.sheetNames ?? [],
      headerLine: sheet?.header.cells.some(Boolean) ? sheet.header.line : null,
      columns: mapped,
      data: shown.map(({ cells }) => [...cells]),
      initialState: { hiddenColumns: mapped.flatMap(({ field }, index) => (field ? [] : index)) },
      fields: fields.map((field) => ({ field, label: t(`fields.${field}`) })),
      questions: [
        ...(asks('ambiguousDate') ? ['dateOrder' as const] : []),
        ...(asks('ambiguousAmount') ? ['decimalSeparator' as const] : []),
      ],
    },
  };
}
