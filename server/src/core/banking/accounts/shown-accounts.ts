import { ROLE, type RoleId } from '@ajour/shared-domain/access';
import type { AccountKind } from '@ajour/shared-domain/banking';
import { sendNotice } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { invalid } from '#platform/refusals';
import { type Account, accountsOf } from './access';
import { type PayableNumber, payableNumber } from './payable-numbers';
import { type Place, placesOf, serves } from './served';

export type ShownAccount = Account & PayableNumber;
type Shown = Pick<Account, 'kind' | 'number' | 'isShownToMembers'>;

/**
 * Where the members of a ledger pay. Of several accounts, the one that serves the fewest ledgers is meant, such as a
 * club's own beside the shared one. A number that fails its check, as one from a file may, is never shown.
 */
export async function shownAccounts(
  db: Db,
  team: Team,
  place: Place,
): Promise<Record<'bank' | 'vipps', ShownAccount | undefined>> {
  const payable = (await accountsOf(db, team.id))
    .filter((account) => account.isShownToMembers && serves(account, place))
    .sort((one, other) => placesOf(one).length - placesOf(other).length)
    .flatMap((account) => {
      const number = payableNumber(account, team.currency);
      return typeof number === 'object' ? { ...account, ...number } : [];
    });
  const ofKind = (kind: AccountKind): ShownAccount | undefined => payable.find((account) => account.kind === kind);
  return { bank: ofKind('bank'), vipps: ofKind('vipps') };
}

/**
 * Refuses to start showing members a number that fails its check. An account that they do not see only gets a warning,
 * since it must bear whatever number its statements give.
 */
export function checkNumber(ctx: Context, team: Team, after: Shown, before?: Shown): void {
  const code = payableNumber(after, team.currency);
  if (typeof code !== 'string') return;
  const isChanged = after.number !== before?.number || after.kind !== before.kind;
  if (after.isShownToMembers && (isChanged || !before?.isShownToMembers)) throw invalid({ code, field: 'number' });
  if (isChanged) ctx.warn({ code, field: 'number' });
}

function whatMembersSee(account: Account | undefined): string {
  if (!account?.isShownToMembers || !account.number) return '';
  const { kind, number, holderName, hasKidAgreement, hasVippsDonations, servesChurch, clubIds } = account;
  return JSON.stringify([kind, number, holderName, hasKidAgreement, hasVippsDonations, servesChurch, clubIds]);
}

/** The team's administrators and the account's treasurers. Global administrators stand in where a team has no full one. */
async function overseersOf(db: Db, team: Team, accounts: readonly Account[]): Promise<number[]> {
  const grants = await db
    .selectFrom('roleGrants')
    .innerJoin('people', 'people.id', 'roleGrants.personId')
    .select(['personId', 'roleId'])
    .where('isArchived', '=', 0)
    .where((where) => where('organizationId', '=', team.organizationId).or('roleId', '=', ROLE.GlobalAdmin))
    .execute();
  const roles = new Set<RoleId>([ROLE.Administrator, ROLE.TeamAdministrator]);
  if (!grants.some(({ roleId }) => roleId === ROLE.Administrator)) roles.add(ROLE.GlobalAdmin);
  for (const { ledger } of accounts.flatMap(placesOf))
    roles.add(ledger === 'church' ? ROLE.ChurchAdministrator : ROLE.ClubAdministrator);
  return [...new Set(grants.filter(({ roleId }) => roles.has(roleId)).map(({ personId }) => personId))];
}

/** Whoever can change where members pay can divert their money, so no such change goes unseen. */
export async function announceChange(
  ctx: Context,
  before: Account | undefined,
  after: Account | undefined,
): Promise<void> {
  if (whatMembersSee(before) === whatMembersSee(after)) return;
  const { name, teamId } = (after ?? before) as Account;
  const team = await ctx.team(teamId);
  const payee = (account: Account | undefined): string | null =>
    whatMembersSee(account) ? [account?.number, account?.holderName].filter(Boolean).join(', ') : null;
  const values = { account: { name, before: payee(before), after: payee(after) } };
  const accounts = [before, after].filter((account) => account !== undefined);
  const about = (await overseersOf(ctx.db, team, accounts)).map((personId) => ({ personId, values }));
  await sendNotice(ctx, team, { kind: 'accountChanged', visibleTo: 'team.oversee', about });
}
