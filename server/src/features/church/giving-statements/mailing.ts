import type { Download } from '@ajour/shared-domain/api';
import type { StatementSelection } from '@ajour/shared-domain/church';
import { dateIn } from '@ajour/shared-domain/dates';
import { type Money, money, ZERO } from '@ajour/shared-domain/money';
import { addresseesOf, type Copy, type NewCopy, type Values } from '#core/notify';
import type { Context, Team } from '#platform/calls';
import type { Db } from '#platform/database';
import { gatherStatements } from './gather';
import { type GivingStatement, inSection, totalOf } from './giving-statement';
import { statementsPdf } from './statement-pdf';

type Sent = NonNullable<Values['statement']>;

/** How one giver's statement can reach them. */
export interface Posting {
  statement: GivingStatement;
  /** The lower of what they gave the church and the clubs. */
  lowestTotal: Money;
  /** Empty where only paper reaches them. */
  copies: NewCopy[];
  /** What became of the same statement, if it was sent before. */
  earlier: 'sent' | 'failed' | undefined;
}

const keyOf = (personId: number, values: string): string => `${personId} ${values}`;

/** Whether each statement that the team has sent got through, or still may. */
async function sentBefore(db: Db, teamId: number, from: string): Promise<Map<string, Posting['earlier']>> {
  const copies = await db
    .selectFrom('messageRecipients')
    .innerJoin('messages', 'messages.id', 'messageId')
    .leftJoin('outbox', 'outbox.recipientId', 'messageRecipients.id')
    .select(['aboutId', 'values', 'isInInbox', 'outbox.status'])
    .where('messages.teamId', '=', teamId)
    .where('messages.kind', '=', 'statement')
    .where('values', 'like', `%${from}%`)
    .execute();
  const outcomes = new Map<string, Posting['earlier']>();
  for (const { aboutId, values, isInInbox, status } of copies) {
    const key = keyOf(aboutId, values);
    if (outcomes.get(key) !== 'sent') outcomes.set(key, isInInbox || status !== 'failed' ? 'sent' : 'failed');
  }
  return outcomes;
}

/** For statements of one person each. Telegram carries no attachment, and an erased person gets nothing. */
export async function planPostings(
  ctx: Context,
  team: Team,
  all: readonly GivingStatement[],
  { fromDate: from, toDate: to, withClubTransactions = false }: StatementSelection,
): Promise<Posting[]> {
  const statements = all.filter(({ recipients }) => recipients[0].erasedAt === null);
  const addressees = await addresseesOf(
    ctx,
    team.today,
    statements.map(({ recipients }) => recipients[0].id),
    'church.manage',
  );
  const readersOf = new Map(addressees.map(({ about, readers }) => [about.id, readers]));
  const outcomes = await sentBefore(ctx.db, team.id, from);

  return statements.map((statement) => {
    const aboutId = statement.recipients[0].id;
    const [cash, club] = [
      totalOf(inSection(statement.lines, 'cash')),
      statement.clubLines ? totalOf(statement.clubLines) : ZERO,
    ];
    const sent: Sent = { teamId: team.id, from, to, withClubs: withClubTransactions, totals: [cash, club] };
    const values = { statement: sent };
    const copies = (readersOf.get(aboutId) ?? [])
      .map(({ person, by }) => ({
        personId: person.id,
        aboutId,
        values,
        by: by.filter((channel) => channel !== 'telegram'),
      }))
      .filter(({ by }) => by.length > 0);
    return {
      statement,
      copies,
      lowestTotal: money(Math.min(cash, club)),
      earlier: outcomes.get(keyOf(aboutId, JSON.stringify(values))),
    };
  });
}

export const needsPaper = ({ copies, earlier }: Posting): boolean => copies.length === 0 || earlier === 'failed';

/** It is made from the books as they stand when the mail leaves or the member asks, so no document is stored. */
export async function attachedStatement(ctx: Context, copy: Copy): Promise<Download> {
  const { teamId, from, to, withClubs } = (JSON.parse(copy.values) as { statement: Sent }).statement;
  const row = await ctx.db.selectFrom('teams').selectAll().where('id', '=', teamId).executeTakeFirstOrThrow();
  const team = { ...row, today: dateIn(row.timeZone, ctx.now) };
  const selection = { fromDate: from, toDate: to, personId: copy.aboutId, withClubTransactions: withClubs };
  const statements = await gatherStatements(ctx.db, team, selection);
  return statementsPdf(ctx, team, statements, { ...selection, culture: copy.culture ?? copy.locale });
}
