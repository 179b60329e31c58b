import { addDays } from '@ajour/shared-domain/dates';
import { fromAmount } from '@ajour/shared-domain/money';
import { assign, dismiss, inQueue, rememberPayer } from '#core/imports';
import { contributionsImporter } from '#features/church';
import { transactionsImporter } from '#features/clubs';
import { importDemoFile } from '../import-file';
import type { DemoWorld } from '../world';

/** A statement per ledger, whose payments wait in the queue, each for a different reason. Two are settled. */
export async function seedQueue({ teams: [team], today }: DemoWorld): Promise<void> {
  const clubId = team?.clubs[0]?.id;
  const [one, two, three, four] = team?.people.filter((person) => person.clubId === clubId).slice(10) ?? [];
  if (!team || !one || !two || !three || !four) return;
  const rows = (...payments: [daysAgo: number, amount: number, payer: string, description: string][]): object[] =>
    payments.map(([daysAgo, amount, payer, description]) => ({
      date: addDays(today, -daysAgo),
      amount,
      payer: payer.toUpperCase(),
      description,
    }));

  await importDemoFile(team.ctx, transactionsImporter, {
    clubId,
    fileName: 'Bank statement.csv',
    rows: rows(
      [8, 475, `${one.firstName[0]}. ${one.lastName}`, 'Summer camp'],
      [6, 925, 'Turid Nes', `For ${two.displayName} and ${three.displayName}`],
      [3, 2400, 'Solvik Byggvare AS', 'Refund, paint'],
      [15, 12, 'Solvik Sparebank', 'Interest'],
      [14, 65, 'Oddvar Rygh', 'From grandfather'],
    ),
  });
  await importDemoFile(team.ctx, contributionsImporter, {
    teamId: team.id,
    fileName: 'Church account.csv',
    rows: rows([5, 1125, `${four.firstName} Hovde ${four.lastName}`, 'Gift']),
  });
  const queued = await inQueue(team.ctx.db, team.id, ['club']).select('id').orderBy('line').execute();
  const [interest, gift] = queued.slice(-2) as [{ id: number }, { id: number }];
  await dismiss(team.ctx, interest);
  await assign(team.ctx, { ...gift, shares: [{ ledger: 'club', personId: four.personId, amount: fromAmount(65) }] });
  await rememberPayer(team.ctx, { teamId: team.id, ledger: 'club', payer: 'ODDVAR RYGH', personId: four.personId });
}
