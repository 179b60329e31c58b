import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { CHECKLIST_STEPS, type ChecklistStep } from '@ajour/shared-domain/organizations';
import type { Context } from '#platform/calls';

export async function checklist(ctx: Context): Promise<{ step: ChecklistStep; isDone: boolean }[]> {
  const { id: teamId, organizationId } = await ctx.currentTeam();
  const done = await ctx.db
    .selectNoFrom(({ exists, selectFrom }) => {
      const clubIds = selectFrom('clubs').select('id').where('teamId', '=', teamId);
      const proposals = selectFrom('clubProposals').select('id').where('clubId', 'in', clubIds);
      return [
        exists(selectFrom('clubSeasons').select('id')).as('season'),
        exists(selectFrom('people').select('id').where('clubId', 'in', clubIds)).as('people'),
        exists(selectFrom('roleGrants').select('id').where('organizationId', '=', organizationId)).as('treasurer'),
        exists(selectFrom('clubTargetTypes').select('id').where('teamId', '=', teamId)).as('targetType'),
        exists(proposals).as('proposals'),
        exists(proposals.where('status', '=', TARGET_STATUS.Confirmed)).as('acceptances'),
        exists(selectFrom('clubTransactions').select('id').where('clubId', 'in', clubIds)).as('payments'),
      ];
    })
    .executeTakeFirstOrThrow();
  return CHECKLIST_STEPS.map((step) => ({ step, isDone: Boolean(done[step]) }));
}
