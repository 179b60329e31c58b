import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { CHECKLIST_STEPS, type ChecklistStep } from '@ajour/shared-domain/organizations';
import type { Context } from '#platform/calls';
import type { Db } from '#platform/database';

interface Step {
  step: ChecklistStep;
  isDone: boolean;
  clubId: number | null;
}

/** The club with the most rows in a table. */
async function busiestClub(db: Db, table: 'people' | 'clubProposals', teamId: number): Promise<number | null> {
  const busiest = await db
    .selectFrom(table)
    .select('clubId')
    .where(
      'clubId',
      'in',
      db
        .selectFrom('clubs')
        .select('id')
        .where((where) => where.and({ teamId, isArchived: 0 })),
    )
    .groupBy('clubId')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .orderBy('clubId')
    .executeTakeFirst();
  return busiest?.clubId ?? null;
}

/** A step that was taken in the church's ledger counts only for those who see that ledger. */
export async function checklist(ctx: Context): Promise<Step[]> {
  const { db } = ctx;
  const { id: teamId, organizationId } = await ctx.currentTeam();
  const churchTeamId = ctx.can('church.manage', teamId) ? teamId : 0;
  const done = await db
    .selectNoFrom(({ exists, selectFrom, or }) => {
      const clubIds = selectFrom('clubs').select('id').where('teamId', '=', teamId);
      const proposals = selectFrom('clubProposals').select('id').where('clubId', 'in', clubIds);
      const targets = selectFrom('memberTargets').select('id').where('teamId', '=', churchTeamId);
      const lists = selectFrom('imports')
        .select('id')
        .where('teamId', '=', teamId)
        .where('type', 'in', ['People', 'MoveIn'])
        .where('completedAt', 'is not', null);
      return [
        exists(selectFrom('clubSeasons').select('id')).as('season'),
        or([
          exists(selectFrom('people').select('id').where('clubId', 'in', clubIds)),
          exists(lists),
          exists(targets),
        ]).as('people'),
        exists(selectFrom('roleGrants').select('id').where('organizationId', '=', organizationId)).as('treasurer'),
        or([
          exists(selectFrom('clubTargetTypes').select('id').where('teamId', '=', teamId)),
          exists(selectFrom('targetTypes').select('id').where('teamId', '=', churchTeamId)),
        ]).as('targetType'),
        or([exists(proposals), exists(targets)]).as('proposals'),
        or([
          exists(proposals.where('status', '=', TARGET_STATUS.Confirmed)),
          exists(targets.where('status', '=', TARGET_STATUS.Confirmed)),
        ]).as('acceptances'),
        or([
          exists(
            selectFrom('clubTransactions').select('id').where('clubId', 'in', clubIds).where('kind', '!=', 'opening'),
          ),
          exists(
            selectFrom('contributions').select('id').where('teamId', '=', churchTeamId).where('kind', '!=', 'opening'),
          ),
        ]).as('payments'),
      ];
    })
    .executeTakeFirstOrThrow();
  const isOver = done.proposals && done.acceptances && done.payments;
  const clubId = isOver
    ? null
    : ((await busiestClub(db, 'clubProposals', teamId)) ?? (await busiestClub(db, 'people', teamId)));
  return CHECKLIST_STEPS.map((step) => ({ step, isDone: Boolean(done[step]), clubId }));
}
