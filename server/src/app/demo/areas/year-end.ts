import { saveTaxSettings, storeIdentity } from '#features/tax';
import type { DemoWorld } from '../world';

/** Most of the first team's givers have consented. Their numbers have 80 added to the month, so they are nobody's. */
export async function seedYearEnd({ teams: [first], personas }: DemoWorld): Promise<void> {
  if (!first) return;
  const { ctx, people } = first;
  const team = await ctx.currentTeam();
  await saveTaxSettings(ctx, { organizationNumber: '123456785', email: 'kontor@solvik.example' });
  const givers = people.filter(({ guardianIds }) => guardianIds.length === 0).slice(0, 22);
  for (const [index, { personId }] of givers.entries()) {
    const digits = `${10 + (index % 18)}8${1 + (index % 9)}${60 + index}00000`;
    if (personId !== personas.member) await storeIdentity(ctx, team, personId, digits, 'Signed form');
  }
}
