import { AUDIT_FIELDS, type FieldKind, NAMED_TABLES, type NamedTable } from '@ajour/shared-domain/audit';
import type { Row } from '#platform/database';
import type { Reference } from './names';

type Values = Record<string, unknown>;

/** One field as an entry holds it. A side that it does not have is undefined, and ids are `Reference` lists. */
export interface StoredField {
  field: string;
  kind: Exclude<FieldKind, NamedTable | 'hidden'>;
  before: unknown;
  after: unknown;
}

/** Amounts are shown only in entries whose readers see a ledger, whatever else an entry was given. */
const SEE_AMOUNTS = ['clubs.manage', 'church.manage', 'team.oversee', 'association.manage'];

/** For a field that the vocabulary lacks, by the naming that all tables follow. */
const CONVENTIONS: [RegExp, FieldKind][] = [
  [/amount$/i, 'money'],
  [/^(is|has)[A-Z]/, 'flag'],
  [/At$/, 'instant'],
  [/Ids?$/, 'hidden'],
];

function kindOf(field: string): FieldKind {
  if (Object.hasOwn(AUDIT_FIELDS, field)) return AUDIT_FIELDS[field as keyof typeof AUDIT_FIELDS];
  return CONVENTIONS.find(([pattern]) => pattern.test(field))?.[1] ?? 'text';
}

export function isNamedTable(name: string): name is NamedTable {
  return NAMED_TABLES.some((table) => table === name);
}

function referencesTo(table: NamedTable, ids: unknown): Reference[] | undefined {
  if (ids === undefined) return undefined;
  return [ids].flat().flatMap((id) => (typeof id === 'number' && id > 0 ? [{ table, id }] : []));
}

/** A league team's clubs and tags, or a tag's people. */
function linked(links: unknown): Reference[] {
  return (Array.isArray(links) ? (links as Values[]) : []).flatMap(
    ({ personId, clubId, leagueTeamTagId }) =>
      (personId === undefined
        ? referencesTo(clubId ? 'clubs' : 'leagueTeamTags', clubId ?? leagueTeamTagId)
        : referencesTo('people', personId)) ?? [],
  );
}

/** A transition rule's `value` is a percentage or an amount, by its mode. */
function valuesOf(json: string | null): Values {
  const values = JSON.parse(json ?? '{}') as Values;
  if (!('mode' in values && 'value' in values)) return values;
  const { value, ...rest } = values;
  return { ...rest, percentage: rest.mode === 'percentage' ? value : null, cap: rest.mode === 'amount' ? value : null };
}

export function storedFields(entry: Row<'auditEntries'>): StoredField[] {
  const { links: removed, ...before } = valuesOf(entry.before);
  const { links: added, ...others } = valuesOf(entry.after);
  const after: Values = added ? { ...others, added: linked(added), removed: linked(removed) } : others;

  return Object.keys({ ...before, ...after }).flatMap((field): StoredField[] => {
    const [kind, was, is] = [kindOf(field), before[field], after[field]];
    const repeatsSubject = field === 'personId' && (was ?? is) === entry.personId && (is ?? was) === entry.personId;
    if (kind === 'hidden' || repeatsSubject || (kind === 'money' && !SEE_AMOUNTS.includes(entry.visibleTo))) return [];
    if (!isNamedTable(kind)) return [{ field, kind, before: was, after: is }];
    return [{ field, kind: 'names', before: referencesTo(kind, was), after: referencesTo(kind, is) }];
  });
}

export function referencesIn(fields: readonly StoredField[]): Reference[] {
  return fields.flatMap(({ kind, before = [], after = [] }) =>
    kind === 'names' ? [before, after].flat() : [],
  ) as Reference[];
}
