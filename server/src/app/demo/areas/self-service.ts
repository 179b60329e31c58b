import { fromAmount, money } from '@ajour/shared-domain/money';
import { defaultDrawDate } from '@ajour/shared-domain/self-service';
import { addTransaction, createProposal, loadClubBook, type Season, usableTargetTypes } from '#features/clubs';
import { saveDraw, saveInstructions } from '#features/self-service';
import type { Context } from '#platform/calls';
import type { DemoWorld } from '../world';

/** Tops the person up to 800 above their target, so that a transfer can be tried. */
async function leaveBalance(ctx: Context, clubId: number, season: Season, userId: number): Promise<void> {
  const transactionDate = season.endTargetDateTimeLocal;
  const book = await loadClubBook(ctx.db, clubId, season, [transactionDate]);
  const own = book.on(transactionDate).find(({ personId }) => personId === userId);
  const amount = money(own ? own.target - own.paid + fromAmount(800) : 0);
  if (amount > 0) await addTransaction(ctx, { clubId, userId, transactionDate, amount, description: 'Summer job' });
}

/** As if it had been so from the start, so that no administrator is warned of a change. */
async function showAccounts({ db }: Context, teamId: number): Promise<void> {
  await db
    .updateTable('bankAccounts')
    .set({ isShownToMembers: 1, hasKidAgreement: 1 })
    .where((where) => where.and({ teamId, servesChurch: 1 }))
    .where('kind', 'in', ['bank', 'vipps'])
    .execute();
}

export async function seedSelfService({ teams, seasons, personas, today }: DemoWorld): Promise<void> {
  for (const { ctx, clubs } of teams) {
    await saveInstructions(ctx, {
      howToPay: 'Cash is welcome at the church office, on weekdays from ten to two.',
      contact: 'The church office, office@example.org',
      purpose: 'The gifts keep the doors open all week: the services, the work with children, and the building.',
    });
    for (const { id: clubId } of clubs)
      await saveInstructions(ctx, {
        clubId,
        howToPay: 'You can also pay in cash on club nights.',
        contact: 'The treasurer, treasurer@example.org',
        purpose: 'Club nights every Friday, and a summer camp that everyone can afford.',
      });
  }

  const [team] = teams;
  const clubId = team?.people.find(({ personId }) => personId === personas.member)?.clubId;
  if (!team || !clubId) return;
  await showAccounts(team.ctx, team.id);
  await createProposal(team.ctx, {
    clubId,
    clubSeasonId: seasons.running.id,
    clubTargetTypeId: (await usableTargetTypes(team.ctx.db, team.id)).at(-1)?.id ?? 0,
    memberId: personas.member,
    totalProposedAmount: fromAmount(1500),
    description: 'A week by the sea in July',
  });
  await leaveBalance(team.ctx, clubId, seasons.finished, personas.member);
  await saveDraw(team.ctx, {
    isActive: 0,
    date: defaultDrawDate(today),
    text: 'Everyone who is on track on the day takes part. The prize is a weekend at the cabin for two.',
  });
}
