import { availableForTransfer, DEFAULT_RULE, type TransitionRule } from '@ajour/shared-domain/clubs';
import { type Money, money, sum, ZERO } from '@ajour/shared-domain/money';
import type { Db, Row } from '#platform/database';
import { groupBy } from '#platform/lists';
import { clubStatuses, type NamedBalance } from '../figures/member-balances';
import type { Season } from '../seasons/seasons';

export type Transfer = Row<'clubTransfers'>;

/** One person, or two spouses, as the season's transition sees them. */
export interface Household {
  /** The lower id first. */
  members: [NamedBalance, ...NamedBalance[]];
  target: Money;
  paid: Money;
  rule: TransitionRule;
  available: Money;
  /** Empty while the household is pending. */
  transfers: Transfer[];
  transferred: Money;
  /** What Close season would carry: all that is available, or what has become so since the transfer. */
  unsettled: Money;
}

export function hasMember({ members }: Household, personId: number): boolean {
  return members.some((member) => member.personId === personId);
}

/** A transfer fixes who its household is. Someone who is pending pools only with a spouse who is pending too. */
export async function loadHouseholds(db: Db, clubId: number, season: Season): Promise<Household[]> {
  const ofClub = <Table extends 'clubTransfers' | 'clubSettings' | 'clubMemberSettings'>(table: Table) =>
    db
      .selectFrom(table as 'clubSettings')
      .selectAll()
      .where((where) => where.and({ clubId, clubSeasonId: season.id }))
      .orderBy('id')
      .execute() as Promise<Row<Table>[]>;
  const transfers = await ofClub('clubTransfers');
  const [clubRule = DEFAULT_RULE] = await ofClub('clubSettings');
  const overrides = new Map((await ofClub('clubMemberSettings')).map((override) => [override.personId, override]));
  const balances = (await clubStatuses(db, [clubId], season, season.endDateLocal, transfers)).get(clubId) ?? [];

  const transfersOf = groupBy(transfers, ({ personId }): number | null => personId);
  const byPerson = new Map<number | null, NamedBalance>(balances.map((balance) => [balance.personId, balance]));

  function partnerOf({ personId, partnerId }: NamedBalance): NamedBalance | undefined {
    const [transfer] = transfersOf.get(personId) ?? [];
    if (transfer) return byPerson.get(transfer.partnerId);
    return transfersOf.has(partnerId) ? undefined : byPerson.get(partnerId);
  }

  return balances.flatMap((balance): Household[] => {
    const partner = partnerOf(balance);
    if (partner && partner.personId < balance.personId) return [];
    const members: Household['members'] = partner ? [balance, partner] : [balance];
    const own = members.flatMap(({ personId }) => transfersOf.get(personId) ?? []);
    const [first] = own;
    const { mode, value } =
      first ?? overrides.get(balance.personId) ?? overrides.get(partner?.personId ?? 0) ?? clubRule;
    const amounts = { target: sum(members.map(({ target }) => target)), paid: sum(members.map(({ paid }) => paid)) };
    const available = availableForTransfer(amounts, { mode, value });
    const isClosed = own.some(({ isByClosing }) => isByClosing);
    return [
      {
        ...amounts,
        members,
        rule: { mode, value },
        available,
        transfers: own,
        transferred: sum(own.map(({ amount }) => amount)),
        unsettled: isClosed ? ZERO : money(Math.max(0, available - (first?.available ?? 0))),
      },
    ];
  });
}
