import { seededRandom } from '@ajour/server/app';
import type { User } from './data-set';
import { type Ask, ask } from './http';
import { READS } from './reads';
import type { Figure } from './report';
import { peakMegabytes, type Site } from './site';
import { percentile } from './timing';

const USERS = 100;
const SECONDS = 20;
const MOST_CALLS_PER_USER = 5000;

/** What each user does next. A call that is listed twice is made twice as often. */
function mixOf(site: Site): ((index: number) => Ask)[] {
  const administrator = (index: number): User => site.administrators[index % site.administrators.length] as User;
  const member = (index: number): User => site.members[index % site.members.length] as User;
  const profile = (index: number): Ask => site.get(member(index), '/api/Profile');
  const ledger = (index: number): Ask => READS.ledger(site, index);
  const status = (index: number): Ask => READS.status(site, index);
  const search = (index: number): Ask => READS.search(site, index);
  const report = (index: number): Ask =>
    site.get(administrator(index), '/api/ClubReports/MemberStatusReport', {
      clubId: administrator(index).clubId,
      clubSeasonId: site.season.id,
    });
  const payment = (index: number): Ask => {
    const user = administrator(index);
    return site.post(user, '/api/ClubTransactions/Add', {
      clubId: user.clubId,
      userId: user.personId,
      transactionDate: site.today,
      amount: 100,
    });
  };
  return [profile, profile, ledger, ledger, status, status, search, search, report, payment];
}

/** Users who never pause, on a server that has just started. One more asks for the whole league once a second. */
export async function measureLoad(site: Site): Promise<Figure[]> {
  const [mix, random, times] = [mixOf(site), seededRandom(7), [] as number[]];
  const started = performance.now();
  const isOver = (): boolean => performance.now() - started > SECONDS * 1000;

  const user = async (index: number): Promise<void> => {
    for (let call = 0; call < MOST_CALLS_PER_USER && !isOver(); call += 1)
      times.push((await ask(random.pick(mix)(index))).ms);
  };
  const leagueWatcher = async (): Promise<void> => {
    const standings = site.get(site.members[0] as User, '/api/Leagues/Standings', {
      leagueId: site.leagueId,
      clubSeasonId: site.season.id,
    });
    while (!isOver()) await Promise.all([ask(standings), new Promise((resolve) => setTimeout(resolve, 1000))]);
  };
  const watching = leagueWatcher();
  await Promise.all(Array.from({ length: USERS }, (_, index) => user(index)));
  const seconds = (performance.now() - started) / 1000;
  await watching;

  return [
    { what: 'Ready after', value: site.readyMs, unit: 'ms', budget: 2000 },
    { what: `${USERS} users at once: throughput`, value: times.length / seconds, unit: 'calls/s' },
    { what: `${USERS} users at once: 95th percentile`, value: percentile(times, 0.95), unit: 'ms' },
    { what: `${USERS} users at once: memory`, value: peakMegabytes(site), unit: 'MB', budget: 320 },
  ];
}
