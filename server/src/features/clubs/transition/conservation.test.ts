import {
  acceptClubProposals,
  addClubTransaction,
  closeSeason,
  createClubSeason,
  getMemberStatusReport,
  getSeasonSummary,
  listClubProposals,
  proposeToMany,
  reopenSeason,
  transferToNextSeason,
  undoTransfer,
  updateClubSettings,
} from '@ajour/shared-domain/clubs';
import { fromAmount, sumAmounts } from '@ajour/shared-domain/money';
import { updateMember } from '@ajour/shared-domain/people';
import fc from 'fast-check';
import { seasonOf } from '../../../testing/ending-season';
import { sampleClub } from '../../../testing/sample-club';

const NAMES = ['Anna', 'Bjørn', 'Dina', 'Erik'];
const WEIGHTS = { pay: 5, refund: 3, marry: 2, move: 3, transfer: 6, undo: 2, close: 1, reopen: 1 };

const step = fc.record({
  action: fc.oneof(...Object.entries(WEIGHTS).map(([action, weight]) => ({ arbitrary: fc.constant(action), weight }))),
  name: fc.constantFrom(...NAMES),
  other: fc.constantFrom(...NAMES, null),
  club: fc.constantFrom(0, 0, 1),
  season: fc.constantFrom(0, 0, 1),
  cents: fc.noBias(fc.integer({ min: 1, max: 30_000 })),
  isWhole: fc.boolean(),
});
type Step = typeof step extends fc.Arbitrary<infer Value> ? Value : never;

/** Two clubs and two seasons whose transfers are open, a third to carry into, and books kept beside Ajour's. */
async function association() {
  const { admin, ids, season, targetType, ...sample } = await sampleClub({ today: '2026-11-15' });
  const clubIds = [sample.clubId, sample.otherClubId];
  const seasons = [
    season,
    await admin(createClubSeason, seasonOf(2026)),
    await admin(createClubSeason, seasonOf(2027)),
  ];
  const placeOf = ({ club, season }: Pick<Step, 'club' | 'season'>) => ({
    clubId: clubIds[club],
    clubSeasonId: seasons[season].id,
  });
  for (const season of [0, 1]) {
    const place = placeOf({ club: 0, season });
    const terms = { clubTargetTypeId: targetType.id, basis: 'amount', totalProposedAmount: 33.33 } as const;
    await admin(proposeToMany, { ...place, ...terms, memberIds: [ids.Anna, ids.Dina] });
    const proposalIds = (await admin(listClubProposals, place)).map(({ id }) => id);
    await admin(acceptClubProposals, { proposalIds, note: 'On paper' });
    await admin(updateClubSettings, { ...place, clubSettings: { clubId: clubIds[0], minContributionPercentage: 75 } });
    await admin(updateClubSettings, { ...place, clubSettings: { clubId: clubIds[1], capAmount: 10 } });
  }

  /** In minor units: cash by club and season, and what was carried out of each season. */
  const cash = [0, 1, 2].map(() => [0, 0]);
  const carried = [0, 0, 0];
  const closed = new Map<string, { carried: number; figures: unknown }>();
  const figuresOf = async (place: ReturnType<typeof placeOf>) =>
    (await admin(getMemberStatusReport, place)).map(({ spouseId: _, isCurrentMember: __, ...figures }) => figures);

  /** Takes a step, and says whether Ajour allowed it. */
  async function take({ action, name, other, cents, isWhole, ...where }: Step): Promise<boolean> {
    const place = placeOf(where);
    const key = `${where.club} ${where.season}`;
    const personId = ids[name];
    const row = (await admin(getSeasonSummary, place)).find((row) => [row.personId, row.spouseId].includes(personId));
    const available = fromAmount(row?.availableForTransfer ?? 0);
    const share = isWhole ? available : cents % (available + 2);
    const entry = { ...place, userId: personId, transactionDate: seasons[where.season].startDateLocal };
    const { statusCode, data } = await {
      pay: () => admin.reply(addClubTransaction, { ...entry, amount: cents / 100 }),
      refund: () => admin.reply(addClubTransaction, { ...entry, kind: 'refund', amount: cents / 100 }),
      marry: () => admin.reply(updateMember, { personId, spouseId: ids[other] ?? null }),
      move: () => admin.reply(updateMember, { personId, clubId: other ? place.clubId : null }),
      transfer: () => admin.reply(transferToNextSeason, { ...place, personId, amount: share / 100 }),
      undo: () => admin.reply(undoTransfer, { ...place, personId }),
      close: () => admin.reply(closeSeason, { ...place, carry: other ? 'available' : 'nothing' }),
      reopen: () => admin.reply(reopenSeason, { ...place, reason: 'To try again' }),
    }[action]();
    expect([200, 400, 409]).toContain(statusCode);
    if (statusCode !== 200) return false;

    if (action === 'pay' || action === 'refund') cash[where.season][where.club] += action === 'pay' ? cents : -cents;
    if (action === 'transfer') carried[where.season] += share;
    if (action === 'undo') carried[where.season] -= fromAmount(row.transferredAmount);
    if (action === 'close') closed.set(key, { carried: fromAmount(data.carried), figures: await figuresOf(place) });
    if (action === 'close') carried[where.season] += closed.get(key).carried;
    if (action === 'reopen') carried[where.season] -= closed.get(key).carried;
    if (action === 'reopen') closed.delete(key);
    return true;
  }

  async function checkBooks(): Promise<void> {
    for (const season of [0, 1, 2]) {
      const [into, outOf] = [[], []];
      for (const club of [0, 1]) {
        const figures = await figuresOf(placeOf({ club, season }));
        const households = await admin(getSeasonSummary, placeOf({ club, season }));
        const own = figures.flatMap((row) => [row.transactionAmount, -row.carriedInAmount]);
        expect(fromAmount(sumAmounts(own))).toBe(cash[season][club]);
        expect(figures).toEqual(closed.get(`${club} ${season}`)?.figures ?? figures);
        // Everyone is in exactly one household, and no household has carried more than it has.
        expect(sumAmounts(households.map((row) => row.totalTransactionsSum))).toBe(
          sumAmounts(figures.map((row) => row.transactionAmount)),
        );
        expect(households.filter((row) => row.transferredAmount > row.availableForTransfer)).toEqual([]);
        into.push(...figures.map((row) => row.carriedInAmount));
        outOf.push(...households.map((row) => row.transferredAmount));
      }
      expect([into, outOf].map(sumAmounts).map(fromAmount)).toEqual([carried[season - 1] ?? 0, carried[season]]);
    }
  }
  return { take, checkBooks };
}

test('no sequence of payments, refunds, marriages, moves, transfers, undos and closes creates, loses or repeats money', async () => {
  const allowed = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 50 }), async (steps) => {
      const { take, checkBooks } = await association();
      for (const next of steps) {
        if (!(await take(next))) continue;
        allowed.add(next.action);
        if (next.action !== 'pay') await checkBooks();
      }
      await checkBooks();
    }),
    // Shrinking would start a server for every attempt. A failure prints its seed and steps.
    { seed: 1, numRuns: Number(process.env.AJOUR_PROPERTY_RUNS ?? 4), endOnFailure: true },
  );
  expect([...allowed]).toEqual(expect.arrayContaining(['pay', 'refund', 'move', 'transfer']));
}, 600_000);
