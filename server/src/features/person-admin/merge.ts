import type { Checked, Problem } from '@ajour/shared-domain/api';
import { type mergeMembers, PERSONAL_DETAILS, type Person, type previewMerge } from '@ajour/shared-domain/people';
import type * as z from 'zod';
import {
  addAlias,
  announceMove,
  assertMayGrantRolesOf,
  assertNotErased,
  assertSeesLedgersOf,
  describePerson,
  endWeakSessions,
  familyOf,
  findLoginOf,
  type Member,
  memberInReach,
  type Pair,
  people,
  registryOf,
  searchColumns,
} from '#core/directory';
import { audit, type Context } from '#platform/calls';
import { conflict, forbidden, invalid, notFound, refuseAny } from '#platform/refusals';
import { moveRecords } from './privacy/move-records';

type Input = Checked<typeof mergeMembers>;
type Preview = z.output<typeof previewMerge.output>;
type Members = Record<keyof Pair, Member>;

const MERGED = [...PERSONAL_DETAILS, 'clubId', 'spouseId'] as const;
const ADDRESS: Preview['taken'] = ['address1', 'address2', 'postalCode', 'city', 'country'];

/** A merge hands each record's money, family, roles and login to whoever has access to the other. */
async function openPair(ctx: Context, { personId, duplicateId }: Input): Promise<Members> {
  const kept = await memberInReach(ctx, personId);
  const duplicate = await memberInReach(ctx, duplicateId, 'duplicateId');
  if (duplicate.teamId !== kept.teamId) throw notFound('duplicateId');
  if (duplicate.id === kept.id) throw invalid({ code: 'mergeSamePerson', field: 'duplicateId' });

  for (const person of [kept, duplicate]) {
    assertNotErased(person);
    const family = await familyOf(ctx.db, person);
    await assertSeesLedgersOf(ctx, person.teamId, family);
    await assertMayGrantRolesOf(ctx, person.id);
    if (ctx.can('team.oversee', person.teamId)) continue;
    if (await findLoginOf(ctx.db, person.id)) throw forbidden({ code: 'mergeOpensLogin' });
    const { guardianIds } = await describePerson(ctx, person);
    if ([...family, ...guardianIds].includes(ctx.actor.personId ?? 0)) throw forbidden({ code: 'linkOwnRecord' });
  }
  return { kept, duplicate };
}

async function conflictsOf(ctx: Context, pair: Pair): Promise<Problem[]> {
  const problems: Problem[] = [];
  for (const [, { conflicts }] of registryOf(ctx)) problems.push(...((await conflicts?.(ctx.db, pair)) ?? []));
  return problems;
}

/** What the kept record lacks. An address comes whole or not at all. */
function takenFields({ kept, duplicate }: Pair): Preview['taken'] {
  const hasAddress = ADDRESS.some((name) => kept[name] !== null);
  return MERGED.filter(
    (name) => kept[name] === null && duplicate[name] !== null && !(hasAddress && ADDRESS.includes(name)),
  );
}

export async function describeMerge(ctx: Context, input: Input): Promise<Preview> {
  const pair = await openPair(ctx, input);
  return {
    kept: await describePerson(ctx, pair.kept),
    duplicate: await describePerson(ctx, pair.duplicate),
    taken: takenFields(pair),
    conflicts: await conflictsOf(ctx, pair),
  };
}

export async function mergePeople(ctx: Context, input: Input): Promise<Person> {
  const pair = await openPair(ctx, input);
  const { kept, duplicate } = pair;
  refuseAny(await conflictsOf(ctx, pair), conflict);

  if (kept.clubId !== null) await endOneMembership(ctx, pair);
  await moveRecords(ctx, pair);
  await ctx.db.deleteFrom('people').where('id', '=', duplicate.id).execute();
  await addAlias(ctx, kept.id, duplicate);
  await audit(ctx, {
    record: 'people',
    recordId: duplicate.id,
    action: 'merge',
    visibleTo: 'people.manage',
    teamId: kept.teamId,
    personId: kept.id,
    before: Object.fromEntries(MERGED.map((name) => [name, duplicate[name]])),
  });

  const taken = Object.fromEntries(takenFields(pair).map((name) => [name, duplicate[name]]));
  const isArchived = kept.isArchived && duplicate.isArchived;
  await people.update(ctx, kept, { ...taken, ...searchColumns({ ...kept, ...taken }), isArchived });
  await announceMove(ctx, [kept.id]);
  await endWeakSessions(ctx, kept.id);
  return describePerson(ctx, kept);
}

/** Of two memberships in one club the longer one stays. In another club, the duplicate's ends today. */
async function endOneMembership(ctx: Context, { kept, duplicate }: Members): Promise<void> {
  const open = await ctx.db
    .selectFrom('clubMemberships')
    .select(['id', 'personId'])
    .where('personId', 'in', [kept.id, duplicate.id])
    .where('leftOn', 'is', null)
    .orderBy('joinedOn')
    .execute();
  if (kept.clubId === duplicate.clubId) {
    for (const { id } of open.slice(1)) await ctx.db.deleteFrom('clubMemberships').where('id', '=', id).execute();
    return;
  }
  const { today } = await ctx.team(kept.teamId);
  for (const { id } of open.filter(({ personId }) => personId === duplicate.id))
    await ctx.db.updateTable('clubMemberships').set({ leftOn: today }).where('id', '=', id).execute();
}
