import type { Checked } from '@ajour/shared-domain/api';
import type * as calls from '@ajour/shared-domain/church';
import type { EntryKind } from '@ajour/shared-domain/ledger';
import type * as z from 'zod';
import { afterEntryChange, checkFund, sumOfOtherIncome, warnOfBookedTwin } from '#core/banking';
import { personInBooks } from '#core/directory';
import {
  assertChangeableByHand,
  assertWithinBound,
  entryValues,
  linksAfter,
  type NamedEntry,
  pageOfEntries,
  warnOfDoubts,
} from '#core/ledger';
import type { Context, Team } from '#platform/calls';
import type { Flag } from '#platform/database';
import { invalid } from '#platform/refusals';
import { localTime } from '../date-columns';
import { contributions } from './contributions';
import { assertOnNoReceipt } from './receipt-locks';
import { IS_UNCONFIRMED } from './sums';

type Contribution = z.output<typeof calls.contribution>;

const DATE_FIELD = 'contributionDateTimeLocal';

function describe(team: Team, row: NamedEntry<'contributions'>): Contribution {
  return {
    ...row,
    memberId: row.personId,
    memberDisplayName: row.displayName,
    contributionDateTimeLocal: row.date,
    createdDateTimeLocal: localTime(team, row.createdAt),
    modifiedDateTimeLocal: localTime(team, row.modifiedAt),
  };
}

/** Only a payment can be self-reported, so an entry that becomes something else loses the mark. */
function selfReportedMark(kind: EntryKind, given: Flag | undefined, before: Flag = 0): Flag {
  if (kind === 'payment') return given ?? before;
  if (given) throw invalid({ code: 'onlyPaymentSelfReported', field: 'isSelfReported' });
  return 0;
}

export async function listContributions(
  ctx: Context,
  filter: Partial<Checked<typeof calls.listContributions>> & { teamId: number },
): Promise<z.output<typeof calls.listContributions.output>> {
  const { teamId, memberId: personId, kind, isSelfReported, fundId } = filter;
  const team = await ctx.team(teamId, 'teamId');
  const { rows, page } = await pageOfEntries(ctx.db, 'contributions', filter, {
    where: { teamId, personId, kind, isSelfReported, fundId },
    fields: { date: DATE_FIELD, name: 'memberDisplayName' },
    isUnconfirmed: IS_UNCONFIRMED,
  });
  const isNarrowed = personId || kind || filter.entryId || isSelfReported !== undefined || filter.search;
  const otherIncome = isNarrowed ? null : await sumOfOtherIncome(ctx.db, { ...filter, ledger: 'church' });
  return { rows: rows.map((row) => describe(team, row)), page: { ...page, otherIncome } };
}

export async function createContribution(
  ctx: Context,
  input: Checked<typeof calls.createContribution>,
): Promise<Contribution> {
  const team = await ctx.team(input.teamId, 'teamId');
  const person = await personInBooks(ctx, team.id, input.memberId, 'memberId');
  const values = entryValues(team, DATE_FIELD, { ...input, date: input[DATE_FIELD] });
  const isSelfReported = selfReportedMark(values.kind, input.isSelfReported);
  const fundId = await checkFund(ctx, team.id, 'church', input.fundId);
  await warnOfBookedTwin(ctx, team.id, { ...values, personId: person.id, ledger: 'church' });
  const row = await contributions.insert(ctx, {
    ...values,
    teamId: team.id,
    personId: person.id,
    isSelfReported,
    fundId,
  });
  await assertWithinBound(ctx.db, 'contributions', row);
  await warnOfDoubts(ctx, team, row);
  return describe(team, { ...person, ...row });
}

export async function updateContribution(
  ctx: Context,
  input: Checked<typeof calls.updateContribution>,
): Promise<Contribution> {
  const before = await contributions.get(ctx, input.id);
  assertChangeableByHand(before);
  await assertOnNoReceipt(ctx.db, before.teamId, [before.id]);
  const team = await ctx.team(before.teamId);
  const person = await personInBooks(ctx, team.id, input.memberId ?? before.personId, 'memberId');
  const values = entryValues(team, DATE_FIELD, { ...input, date: input[DATE_FIELD] }, before);
  const row = await contributions.update(ctx, before, {
    ...values,
    personId: person.id,
    isSelfReported: selfReportedMark(values.kind, input.isSelfReported, before.isSelfReported),
    fundId: input.fundId === undefined ? before.fundId : await checkFund(ctx, team.id, 'church', input.fundId),
    ...linksAfter(before, { ...values, personId: person.id }),
    version: input.version,
  });
  await assertWithinBound(ctx.db, 'contributions', row);
  await afterEntryChange(ctx, before, row);
  await warnOfDoubts(ctx, team, row, before);
  return describe(team, { ...person, ...row });
}

export async function deleteContribution(
  ctx: Context,
  { id, version }: { id: number; version?: number | undefined },
): Promise<void> {
  const row = await contributions.get(ctx, id);
  assertChangeableByHand(row);
  await assertOnNoReceipt(ctx.db, row.teamId, [id]);
  await contributions.remove(ctx, row, version);
  await afterEntryChange(ctx, row);
}
