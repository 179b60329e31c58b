import { addDays } from '@ajour/shared-domain/dates';
import { Context } from '../calls/context';
import { seasons } from '../clubs/seasons';
import { seedDemo } from '../demo/seed';
import { startTestServer } from '../testing/test-server';
import { type ClubFigures, figuresOn, stepBack } from './club-figures';
import { loadLineUps } from './line-ups';

test('stepping back gives what the clubs report for that date, with carry-overs and in closed seasons too', async () => {
  const { services } = await startTestServer();
  const ctx = Context.system(services);
  const world = await ctx.write(seedDemo);
  const lineUps = await loadLineUps(ctx.db, [1, 2]);
  const countedIn = ({ byClub }: ClubFigures) => [...byClub.values()].flat().filter(({ isCounted }) => isCounted);

  for (const { id } of [world.seasons.finished, world.seasons.running]) {
    const season = await seasons.get(ctx, id);
    const date = addDays(season.startDateLocal, 100);
    const stepped = await stepBack(ctx.db, await figuresOn(ctx.db, lineUps, season, world.today), date);

    expect(countedIn(stepped).length).toBeGreaterThan(50);
    expect(countedIn(stepped)).toEqual(countedIn(await figuresOn(ctx.db, lineUps, season, date)));
  }
});
