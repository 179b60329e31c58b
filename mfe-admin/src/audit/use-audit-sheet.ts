import type { AuditedField, AuditLogEntry, AuditParty, AuditValue } from '@ajour/shared-domain/audit';
import { useFormat } from '@ajour/shared-ui';
import type { CellValue, ExportSheet } from '@ajour/shared-ui/export';
import { useT } from '../texts';
import { useWords } from './use-words';

/** The log as a sheet, with a row for each value that was changed. */
export function useAuditSheet(): (entries: readonly AuditLogEntry[]) => ExportSheet {
  const t = useT();
  const words = useWords();
  const { dateTime } = useFormat();
  const nameOf = ({ name }: AuditParty): string => name || t('audit.someone');

  function cell(field: AuditedField, value: AuditValue | undefined): CellValue {
    if (value === undefined) return null;
    const isFigure = typeof value === 'number' && (field.kind === 'money' || field.kind === 'number');
    return isFigure ? value : words.value(field, value);
  }

  function rowsOf({ id, at, by, action, record, recordId, recordName, about, fields }: AuditLogEntry): CellValue[][] {
    const origin = [id, dateTime(at), by ? nameOf(by) : t('audit.system'), words.action(action)];
    const subject = [words.record(record), recordId, recordName, about && nameOf(about)];
    const changes = fields
      .filter(({ isChanged }) => isChanged)
      .map((field) => [words.field(field.field), cell(field, field.before), cell(field, field.after)]);
    const unchanged = fields
      .filter(({ isChanged }) => !isChanged)
      .map((field) => `${words.field(field.field)}: ${words.value(field, field.after ?? field.before ?? null)}`)
      .join('; ');
    if (changes.length === 0) changes.push([null, null, null]);
    return changes.map((change) => [...origin, ...subject, ...change, unchanged]);
  }

  const headers = [
    t('audit.sheet.entry'),
    t('audit.sheet.time'),
    t('audit.changedBy'),
    t('audit.sheet.action'),
    t('audit.record'),
    t('audit.sheet.recordId'),
    t('audit.sheet.recordName'),
    t('audit.about'),
    t('audit.sheet.field'),
    t('audit.sheet.before'),
    t('audit.sheet.after'),
    t('audit.unchanged'),
  ];
  return (entries) => ({
    name: t('audit.title'),
    columns: headers.map((header) => ({ header })),
    rows: entries.flatMap(rowsOf),
  });
}
