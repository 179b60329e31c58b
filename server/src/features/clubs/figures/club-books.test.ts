import { addDays } from '@ajour/shared-domain/dates';
import { Context } from '#platform/calls';
import { seedDemo } from '../../../app/demo/seed';
import { startTestServer } from '../../../testing/test-server';
import { seasons } from '../seasons/seasons';
import { loadClubBook } from './club-books';

test('a book of several dates gives each what the ledger sums to then, also before, after and in a closed season', async () => {
  const { services } = await startTestServer();
  const ctx = Context.system(services);
  const world = await ctx.write(seedDemo);
  const byPerson = (rows) => Object.fromEntries(rows.filter(({ paid }) => paid).map((row) => [row.personId, row.paid]));

  for (const { id } of [world.seasons.finished, world.seasons.running]) {
    const season = await seasons.get(ctx, id);
    const dates = [500, 100, -40, 0, 101, -1, 400].map((days) => addDays(season.startDateLocal, days));
    for (const { id: clubId } of world.teams.flatMap(({ clubs }) => clubs)) {
      const book = await loadClubBook(ctx.db, clubId, season, dates);
      expect(book.on(dates[1]).filter(({ isCounted }) => isCounted).length).toBeGreaterThan(5);

      for (const date of dates) {
        const statuses = book.on(date);
        expect(statuses).toMatchObject(book.follow(statuses, [dates[0], date])[1]);
        const sums = await ctx.db
          .selectFrom('clubTransactions')
          .select(({ fn }) => ['personId', fn.sum('amount').as('paid')])
          .where('clubId', '=', clubId)
          .where((where) => where.between('date', season.startDateLocal, season.endDateLocal))
          .where('date', '<=', date)
          .groupBy('personId')
          .execute();
        const own = book.on(date).map((account) => ({ ...account, paid: account.paid - account.carriedIn }));
        expect(byPerson(own)).toEqual(byPerson(sums));
      }
    }
  }
});
