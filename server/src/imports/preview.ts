import { type importLine, type importPreview, PREVIEW_LINES } from '@ajour/shared-domain/imports';
import { DEFAULT_LOCALE, findLocale } from '@ajour/shared-domain/languages';
import type * as z from 'zod';
import type { Examination } from './examine';
import { type Columns, type Field, fieldsOf } from './reader/headers';
import type { Line, LineRemark } from './reader/line';
import type { Sheet } from './reader/sheet';
import { importTexts, type Remark } from './remark';

type Preview = z.output<typeof importPreview>;
type Texts = ReturnType<typeof importTexts>;

const ERRORS_LISTED = 20;
const VALUE_SHOWN = 60;

export const textsFor = (culture: string): Texts => importTexts(findLocale(culture) ?? DEFAULT_LOCALE);

function inWords(t: Texts, { code, params }: Remark): string {
  const field = params?.field as Field | undefined;
  return t(`remarks.${code}`, field ? { ...params, field: t(`fields.${field}`) } : params);
}

/** A remark about a cell names the column as the file does, and quotes the value. */
function cellRemark(
  t: Texts,
  sheet: Sheet | undefined,
  line: Line,
  remark: LineRemark,
): { code: string; property: string; message: string } {
  const field = remark.field === 'externalId' && !sheet?.headerOf('externalId') ? 'personId' : remark.field;
  const value = field ? line.text(field).slice(0, VALUE_SHOWN) : '';
  return {
    code: remark.code,
    property: field ? sheet?.headerOf(field) || t(`fields.${field}`) : '',
    message: inWords(t, { code: remark.code, params: { value, ...remark.params } }),
  };
}

export function describeLine(t: Texts, sheet: Sheet | undefined, line: Line): z.output<typeof importLine> {
  const { outcome, personId, name, date, amount, description } = line;
  return {
    line: line.number,
    outcome,
    personId,
    name,
    date,
    amount,
    description,
    isOverruled: line.overrule !== undefined,
    validationErrors: line.errors.map((remark) => cellRemark(t, sheet, line, remark)),
    notes: line.notes.map((remark) => cellRemark(t, sheet, line, remark)),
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
      describeLine(t, sheet, line).validationErrors.map(({ code, property, message }) => ({
        code,
        message: t(property ? 'inCell' : 'onLine', { line: line.number, column: property, message }),
      })),
    ),
    ...(unlisted > 0 ? [{ code: 'moreErrors', message: t('moreErrors', { count: unlisted }) }] : []),
  ];
}

export function describePreview(t: Texts, columns: Columns, examination: Examination): Omit<Preview, 'importId'> {
  const { sheet, lines, summary, isValid } = examination;
  const fields = fieldsOf(columns);
  const mapped = (sheet?.header.cells ?? []).map((header, index) => ({
    header,
    field: fields.find((field) => sheet?.columns[field] === index) ?? null,
  }));
  const ignored = mapped.filter(({ header, field }) => header && !field).map(({ header }) => header);
  const asks = (code: Remark['code']): boolean =>
    lines.some(({ errors }) => errors.some((error) => error.code === code));

  const notices = [...(examination.plan?.notices ?? [])];
  if (isValid && summary.import === 0 && summary.duplicate > 0) notices.push({ code: 'nothingNew' });
  if (ignored.length > 0 && examination.plan)
    notices.push({ code: 'ignoredColumns', params: { headers: ignored.join(', ') } });

  return {
    isValid,
    summary,
    importValidationErrors: validationErrors(t, examination),
    notices: notices.map((notice) => inWords(t, notice)),
    lines: lines.slice(0, PREVIEW_LINES).map((line) => describeLine(t, sheet, line)),
    metadata: {
      ...sheet?.reading,
      headerLine: sheet?.header.line ?? null,
      columns: mapped,
      fields: fields.map((field) => ({ field, label: t(`fields.${field}`) })),
      questions: [
        ...(asks('ambiguousDate') ? ['dateOrder' as const] : []),
        ...(asks('ambiguousAmount') ? ['decimalSeparator' as const] : []),
      ],
    },
  };
}
