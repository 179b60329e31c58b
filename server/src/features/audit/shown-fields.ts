import type { AuditedField, AuditValue } from '@ajour/shared-domain/audit';
import { languageOf } from '@ajour/shared-domain/languages';
import { money, toAmount } from '@ajour/shared-domain/money';
import type { Context } from '#platform/calls';
import { plainText } from '#platform/wording';
import type { Names, Reference } from './names';
import type { StoredField } from './stored-fields';

function moduleLabel({ services, caller }: Context, name: string): string {
  const label = services.builds.remotes.get(name)?.description.label;
  return label?.[languageOf(caller.locale)] ?? label?.en ?? name;
}

function shown(ctx: Context, names: Names, kind: StoredField['kind'], value: unknown): AuditValue | undefined {
  if (value === undefined || value === null) return value;
  switch (kind) {
    case 'names':
      return (value as Reference[]).map((reference) => names(reference)?.name ?? null);
    case 'modules':
      return (JSON.parse(String(value)) as string[]).map((name) => moduleLabel(ctx, name));
    case 'money':
      return toAmount(money(Number(value)));
    case 'percent':
      return Number(value) / 100;
    case 'flag':
      return Boolean(value);
    case 'richText':
      return plainText(String(value));
    default:
      if (typeof value === 'string' || typeof value === 'number') return value;
      return Array.isArray(value) ? value.join(', ') : JSON.stringify(value);
  }
}

function isBlank(value: AuditValue | undefined): boolean {
  return Array.isArray(value)
    ? value.length === 0
    : [undefined, null, '', '[]', false].some((blank) => blank === value);
}

/** The fields with names for ids and decimals for money. One that is empty, and stayed so, is left out. */
export function shownFields(ctx: Context, names: Names, fields: readonly StoredField[]): AuditedField[] {
  return fields.flatMap(({ field, kind, ...stored }) => {
    const before = shown(ctx, names, kind, stored.before);
    const after = shown(ctx, names, kind, stored.after);
    if (isBlank(before) && isBlank(after) && kind !== 'modules') return [];
    const isChanged = JSON.stringify(stored.before) !== JSON.stringify(stored.after);
    return [{ field, kind: kind === 'richText' ? 'text' : kind, before, after, isChanged }];
  });
}
