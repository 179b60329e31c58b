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

export async function seedSelfService({ teams, seasons, personas, today }: DemoWorld): Promise<void> {
  for (const { ctx, id, clubs } of teams) {
    await saveInstructions(ctx, {
      howToPay: `Bank account 0000.11.0000${id}. A standing order is the easiest way.`,
      contact: 'The church office, office@example.org',
    });
    for (const { id: clubId } of clubs)
      await saveInstructions(ctx, {
        clubId,
        howToPay: `Bank account 0000.22.0000${clubId}, or cash on club nights.`,
        contact: 'The treasurer, treasurer@example.org',
      });
  }

  const [team] = teams;
  const clubId = team?.people.find(({ personId }) => personId === personas.member)?.clubId;
  if (!team || !clubId) return;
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
