import type { Team } from '@ajour/shared-domain/access';
import { LOCALES } from '@ajour/shared-domain/languages';
import type { TableSettings } from '@ajour/shared-ui';
import type { Selections } from '../selections';

// These are read before the first paint, which does not wait for the schema library.

const isText = (value: unknown): value is string => typeof value === 'string';
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);
const isId = (value: unknown): value is number => isWhole(value) && value > 0;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isTeam = (value: unknown): value is Team =>
  isRecord(value) &&
  [value.id, value.organizationId].every(isId) &&
  [value.name, value.church, value.timeZone, value.currency].every(isText);

const isTable = (value: unknown): value is TableSettings =>
  isRecord(value) &&
  (value.limit === undefined || isWhole(value.limit)) &&
  (value.sort === undefined || isText(value.sort));

function listOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): Item[] {
  return Array.isArray(value) ? value.filter(isItem) : [];
}

function recordOf<Item>(value: unknown, isItem: (item: unknown) => item is Item): Record<string, Item> {
  const entries = Object.entries(isRecord(value) ? value : {});
  return Object.fromEntries(entries.filter((entry): entry is [string, Item] => isItem(entry[1])));
}

/** Each value falls back alone, so that state from another release, or a damaged one, keeps what it can. */
export function selectionsFrom(stored: unknown): Selections {
  const { teamId, teams, locale, choices, tables, history } = isRecord(stored) ? stored : {};
  return {
    teamId: isId(teamId) ? teamId : undefined,
    teams: listOf(teams, isTeam),
    locale: LOCALES.find((known) => known === locale),
    choices: recordOf(choices, isWhole),
    tables: recordOf(tables, isTable),
    history: listOf(history, isText),
  };
}
