import { seededRandom } from '@ajour/server/app';
import type { User } from './data-set';
import { type Ask, ask } from './http';
import { READS } from './reads';
import type { Figure } from './report';
import { type Filled, peakMegabytes, type Site, startSite } from './site';
import { percentile } from './timing';

const USERS = 100;
const TURNS = 4;
const SECONDS_PER_TURN = 5;
const STARTS = 5;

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

interface Turn {
  times: number[];
  seconds: number;
}

/** Users who never pause. One more asks for the whole league once a second. */
async function takeTurn(site: Site, seed: number): Promise<Turn> {
  const [mix, random, times] = [mixOf(site), seededRandom(seed), [] as number[]];
  const started = performance.now();
  const isOver = (): boolean => performance.now() - started > SECONDS_PER_TURN * 1000;

  const user = async (index: number): Promise<void> => {
    while (!isOver()) times.push((await ask(random.pick(mix)(index))).ms);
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
  return { times, seconds };
}

function callsPerSecond(turns: readonly Turn[]): number {
  return turns.flatMap(({ times }) => times).length / turns.reduce((total, { seconds }) => total + seconds, 0);
}

/**
 * The servers take turns, so that whatever else the machine is doing slows them alike.
 * The first turn only warms a server up, though its memory counts.
 */
export async function measureLoad(site: Site, earlier?: Site): Promise<Figure[]> {
  const turns: Turn[] = [];
  const earlierTurns: Turn[] = [];
  for (const server of earlier ? [site, earlier] : [site]) await takeTurn(server, TURNS + 1);
  for (let seed = 1; seed <= TURNS; seed += 1) {
    turns.push(await takeTurn(site, seed));
    if (earlier) earlierTurns.push(await takeTurn(earlier, seed));
  }
  const [rate, earlierRate] = [callsPerSecond(turns), callsPerSecond(earlierTurns)];
  const times = turns.flatMap((turn) => turn.times);
  const figures: Figure[] = [
    { what: `${USERS} users at once: throughput`, value: rate, unit: 'calls/s' },
    { what: `${USERS} users at once: 95th percentile`, value: percentile(times, 0.95), unit: 'ms' },
    { what: `${USERS} users at once: memory`, value: peakMegabytes(site), unit: 'MB', budget: 320 },
  ];
  if (!earlier) return figures;
  const what = `${USERS} users at once: throughput, to the earlier release`;
  const from = `${rate.toFixed(0)} / ${earlierRate.toFixed(0)} calls/s`;
  return [...figures, { what, value: rate / earlierRate, unit: '×', budget: 1.7, isLeast: true, from }];
}

export async function measureStart(filled: Filled): Promise<Figure[]> {
  const times: number[] = [];
  while (times.length < STARTS) {
    const site = await startSite(filled);
    times.push(site.readyMs);
    await site.stop();
  }
  return [
    { what: `Ready after, the median of ${STARTS} starts`, value: percentile(times, 0.5), unit: 'ms', budget: 1000 },
  ];
}
