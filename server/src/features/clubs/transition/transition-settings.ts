import type { Checked } from '@ajour/shared-domain/api';
import {
  type ClubInSeason,
  type clubSettings,
  DEFAULT_RULE,
  isSameRule,
  type listClubMemberSettings,
  ruleOf,
  settingOf,
  settingProblems,
  type TransitionRule,
  type updateClubSettings,
} from '@ajour/shared-domain/clubs';
import type * as z from 'zod';
import { type Context, records } from '#platform/calls';
import type { Db, Row } from '#platform/database';
import { conflict, invalid, refuseAny } from '#platform/refusals';
import { type ClubSeason, getClubSeason } from '../seasons/club-season';
import { assertUnsettled } from '../transactions/locks';
import { type Household, hasMember, loadHouseholds } from './households';

type Update = Checked<typeof updateClubSettings>;
type Settings = z.output<typeof clubSettings>;

const traced = { visibleTo: 'clubs.manage', audited: ['clubId', 'clubSeasonId', 'mode', 'value'] } as const;
const settings = records('clubSettings', traced);
const overrides = records('clubMemberSettings', traced);

export function findSettings(db: Db, place: ClubSeason['place']): Promise<Row<'clubSettings'> | undefined> {
  return db
    .selectFrom('clubSettings')
    .selectAll()
    .where((where) => where.and(place))
    .executeTakeFirst();
}

function overridesOf(db: Db, place: ClubSeason['place']): Promise<Row<'clubMemberSettings'>[]> {
  return db
    .selectFrom('clubMemberSettings')
    .selectAll()
    .where((where) => where.and(place))
    .orderBy('personId')
    .execute();
}

export async function settingsOfClub(ctx: Context, input: ClubInSeason): Promise<Settings> {
  const saved = await findSettings(ctx.db, (await getClubSeason(ctx, input)).place);
  return { ...input, ...settingOf(saved ?? DEFAULT_RULE), isSaved: saved !== undefined, version: saved?.version ?? 0 };
}

export async function settingsOfMembers(
  ctx: Context,
  input: ClubInSeason,
): Promise<z.output<typeof listClubMemberSettings.output>> {
  const rows = await overridesOf(ctx.db, (await getClubSeason(ctx, input)).place);
  return rows.map((row) => ({ ...row, ...settingOf(row), userId: row.personId }));
}

/** The rule that each person in a pending household is to have. One spouse's goes for both. */
function wantedOverrides(
  households: readonly Household[],
  sent: NonNullable<Update['userClubSettings']>,
): Map<number, TransitionRule> {
  const wanted = new Map<number, TransitionRule>();
  for (const [index, { userId, ...setting }] of sent.entries()) {
    const field = `userClubSettings.${index}`;
    refuseAny(settingProblems(setting, field));
    const household = households.find((candidate) => hasMember(candidate, userId));
    if (!household) throw invalid({ code: 'notInClub', field });
    const rule = ruleOf(setting);
    if (!isSameRule(wanted.get(userId) ?? rule, rule)) throw invalid({ code: 'overridesDisagree', field });
    if (household.transfers.length === 0) for (const { personId } of household.members) wanted.set(personId, rule);
  }
  return wanted;
}

export async function saveSettings(ctx: Context, input: Update): Promise<Settings> {
  const { clubId, version, ...setting } = input.clubSettings;
  const { season, place } = await getClubSeason(ctx, { clubId, clubSeasonId: input.clubSeasonId });
  refuseAny(settingProblems(setting, 'clubSettings'));
  await assertUnsettled(ctx, [place]);

  const rule = ruleOf(setting);
  const saved = await findSettings(ctx.db, place);
  const households = await loadHouseholds(ctx.db, clubId, season);
  const settled = new Set(households.flatMap(({ transfers }) => transfers.map(({ personId }) => personId)));
  if (version !== undefined && version !== (saved?.version ?? 0)) throw conflict({ code: 'staleVersion' });
  if (settled.size > 0 && saved?.mode !== rule.mode) throw conflict({ code: 'transitionModeLocked' });
  await (saved ? settings.update(ctx, saved, rule) : settings.insert(ctx, { ...place, ...rule }));

  if (input.userClubSettings) {
    const wanted = wantedOverrides(households, input.userClubSettings);
    for (const stored of await overridesOf(ctx.db, place)) {
      const next = wanted.get(stored.personId);
      wanted.delete(stored.personId);
      if (next && !isSameRule(stored, next)) await overrides.update(ctx, stored, next);
      if (!next && !settled.has(stored.personId)) await overrides.remove(ctx, stored);
    }
    for (const [personId, next] of wanted) await overrides.insert(ctx, { ...place, ...next, personId });
  }
  return settingsOfClub(ctx, place);
}
