import type { Checked } from '@ajour/shared-domain/api';
import type { createClubTargetType, reorderClubTargetTypes, updateClubTargetType } from '@ajour/shared-domain/clubs';
import { nameKey } from '@ajour/shared-domain/text';
import { type Context, records } from '#platform/calls';
import { COUNT, counted, type Db, type Row } from '#platform/database';
import { conflict } from '#platform/refusals';

type TargetType = Row<'clubTargetTypes'>;

export const targetTypes = records('clubTargetTypes', {
  visibleTo: 'clubs.manage',
  audited: ['name', 'priority', 'declaration', 'isArchived'],
});

export function targetTypesOf(db: Db, teamId: number): Promise<TargetType[]> {
  return db.selectFrom('clubTargetTypes').selectAll().where('teamId', '=', teamId).orderBy('priority').execute();
}

export async function listTargetTypes(ctx: Context): Promise<TargetType[]> {
  return targetTypesOf(ctx.db, (await ctx.currentTeam()).id);
}

/** The types that a new proposal can have. */
export async function usableTargetTypes(db: Db, teamId: number): Promise<TargetType[]> {
  return (await targetTypesOf(db, teamId)).filter(({ isArchived }) => !isArchived);
}

export async function listUsableTargetTypes(ctx: Context): Promise<TargetType[]> {
  return usableTargetTypes(ctx.db, (await ctx.currentTeam()).id);
}

export async function getUsableTargetType(ctx: Context, teamId: number, id: number): Promise<TargetType> {
  const type = await targetTypes.getIn(ctx, teamId, id, 'clubTargetTypeId');
  if (type.isArchived) throw conflict({ code: 'targetTypeArchived', field: 'clubTargetTypeId' });
  return type;
}

function assertNameFree(name: string, others: readonly TargetType[]): void {
  if (others.some((other) => other.nameKey === nameKey(name)))
    throw conflict({ code: 'targetTypeNameExists', field: 'name' });
}

/** Gives the types the priorities 1, 2, 3… in this order. */
async function renumber(ctx: Context, ordered: readonly TargetType[]): Promise<TargetType[]> {
  const renumbered: TargetType[] = [];
  for (const [index, type] of ordered.entries()) {
    renumbered.push(type.priority === index + 1 ? type : await targetTypes.update(ctx, type, { priority: index + 1 }));
  }
  return renumbered;
}

export async function createTargetType(ctx: Context, input: Checked<typeof createClubTargetType>): Promise<TargetType> {
  return addTargetType(ctx, (await ctx.currentTeam()).id, input);
}

export async function addTargetType(
  ctx: Context,
  teamId: number,
  { name, declaration }: Checked<typeof createClubTargetType>,
): Promise<TargetType> {
  const others = await targetTypesOf(ctx.db, teamId);
  assertNameFree(name, others);
  return targetTypes.insert(ctx, {
    teamId,
    name,
    nameKey: nameKey(name),
    declaration: declaration || null,
    priority: others.length + 1,
  });
}

export async function updateTargetType(
  ctx: Context,
  { id, name, priority, declaration, ...changes }: Checked<typeof updateClubTargetType>,
): Promise<TargetType> {
  const before = await targetTypes.get(ctx, id);
  const others = (await targetTypesOf(ctx.db, before.teamId)).filter((type) => type.id !== id);
  assertNameFree(name, others);
  const place = Math.min(priority ?? before.priority, others.length + 1);
  const type = await targetTypes.update(ctx, before, {
    ...changes,
    name,
    nameKey: nameKey(name),
    priority: place,
    declaration: declaration === '' ? null : declaration,
  });
  await renumber(ctx, others.toSpliced(place - 1, 0, type));
  return type;
}

export async function reorderTargetTypes(
  ctx: Context,
  { ids, from }: Checked<typeof reorderClubTargetTypes>,
): Promise<TargetType[]> {
  const { teamId } = await targetTypes.get(ctx, ids[0] ?? 0, 'ids');
  const types = await targetTypesOf(ctx.db, teamId);
  const isStale = from !== undefined && from !== types.map(({ id }) => id).join();
  if (isStale || ids.length !== types.length || types.some(({ id }) => !ids.includes(id)))
    throw conflict({ code: 'orderOutdated' });
  return renumber(
    ctx,
    types.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id)),
  );
}

export async function deleteTargetType(
  ctx: Context,
  { clubTargetTypeId }: { clubTargetTypeId: number },
): Promise<void> {
  const type = await targetTypes.get(ctx, clubTargetTypeId);
  const count = await counted(ctx.db.selectFrom('clubProposals').select(COUNT).where('clubTargetTypeId', '=', type.id));
  if (count > 0) throw conflict({ code: 'targetTypeInUse', params: { proposals: count } });
  await targetTypes.remove(ctx, type);
  await renumber(ctx, await targetTypesOf(ctx.db, type.teamId));
}
