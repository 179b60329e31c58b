import type { Checked } from '@ajour/shared-domain/api';
import { type createTargetType, targetTypeProblems, type updateTargetType } from '@ajour/shared-domain/church';
import { nameKey } from '@ajour/shared-domain/text';
import { removeUnused } from '#core/directory';
import { type Context, records } from '#platform/calls';
import { COUNT, counted, type Db, type Row } from '#platform/database';
import { conflict, refuseAny } from '#platform/refusals';
import { sanitisedRichText } from '#platform/wording';

type Stored = Row<'targetTypes'>;
type TargetType = Omit<Stored, 'keywords'> & { keywords: string[] };
type Given = Checked<typeof createTargetType>;

export const targetTypes = records('targetTypes', {
  visibleTo: 'church.manage',
  audited: ['name', 'priority', 'targetTypeDescription', 'voluntaryStatement', 'keywords', 'goal', 'isArchived'],
});

const describe = (type: Stored): TargetType => ({ ...type, keywords: JSON.parse(type.keywords) as string[] });

export function typesOf(db: Db, teamId: number): Promise<Stored[]> {
  return db.selectFrom('targetTypes').selectAll().where('teamId', '=', teamId).orderBy('priority').execute();
}

/** A type is a fund once it has a goal or keywords. Until then, its gifts are pooled with the rest. */
export const isFund = ({ goal, keywords }: Stored): boolean => goal !== null || keywords !== '[]';

export async function listTypes(ctx: Context, { teamId }: { teamId: number }): Promise<TargetType[]> {
  await ctx.team(teamId, 'teamId');
  return (await typesOf(ctx.db, teamId)).map(describe);
}

async function checkedValues(
  ctx: Context,
  type: Given & { id?: number },
): Promise<Omit<Stored, 'id' | 'version' | 'isArchived'>> {
  refuseAny(targetTypeProblems(type, await listTypes(ctx, type)), conflict);
  return {
    teamId: type.teamId,
    name: type.name,
    nameKey: nameKey(type.name),
    priority: type.priority,
    targetTypeDescription: sanitisedRichText(type.targetTypeDescription),
    voluntaryStatement: sanitisedRichText(type.voluntaryStatement),
    keywords: JSON.stringify([...new Set(type.keywords)]),
    goal: type.goal ?? null,
  };
}

export async function createType(ctx: Context, input: Given): Promise<TargetType> {
  return describe(await targetTypes.insert(ctx, await checkedValues(ctx, input)));
}

export async function updateType(ctx: Context, input: Checked<typeof updateTargetType>): Promise<TargetType> {
  const before = await targetTypes.get(ctx, input.id);
  const { name = before.name, priority = before.priority, isArchived, version } = input;
  const values = await checkedValues(ctx, { ...describe(before), ...input, name, priority });
  return describe(await targetTypes.update(ctx, before, { ...values, isArchived, version }));
}

export async function deleteType(ctx: Context, { id }: { id: number }): Promise<void> {
  const type = await targetTypes.get(ctx, id);
  const targets = await counted(
    ctx.db
      .selectFrom('memberTargets')
      .select(COUNT)
      .where((where) => where.and({ teamId: type.teamId, targetTypeId: id })),
  );
  if (targets > 0) throw conflict({ code: 'targetTypeHasTargets', params: { targets } });
  await removeUnused('hasHistory', {}, () => targetTypes.remove(ctx, type));
}
