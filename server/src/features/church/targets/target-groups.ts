import type { Period } from '@ajour/shared-domain/dates';
import { TARGET_STATUS } from '@ajour/shared-domain/ledger';
import { type Db, packed, type Row, unpacked } from '#platform/database';

const TERMS = ['targetTypeId', 'status', 'startDate', 'endDate', 'acceptedAmount', 'proposedAmount'] as const;

/** Targets that differ only in whose they are. A person stands in `personIds` once for each that they have. */
export type TargetGroup = Pick<Row<'memberTargets'>, (typeof TERMS)[number]> & { personIds: number[] };

/** The targets that touch the period, except the archived. Many are alike, and their shares are worked out once. */
export async function targetGroupsIn(db: Db, teamId: number, { from, to }: Period): Promise<TargetGroup[]> {
  const groups = await db
    .selectFrom('memberTargets')
    .select([...TERMS, packed('personId').as('personIds')])
    .where('teamId', '=', teamId)
    .where('status', '!=', TARGET_STATUS.Archived)
    .where('startDate', '<=', to)
    .where('endDate', '>=', from)
    .groupBy(TERMS)
    .execute();
  return groups.map((group) => ({ ...group, personIds: unpacked(group.personIds) }));
}
