import { passOverEntries } from '#features/reminders';
import type { Context } from '#platform/calls';
import { seedActivities } from './areas/activities';
import { seedBanking } from './areas/banking';
import { seedChurchLedger } from './areas/church';
import { seedClubTransitions } from './areas/club-transitions';
import { seedClubLedger } from './areas/clubs';
import { seedLeagues } from './areas/leagues';
import { seedMessages } from './areas/messages';
import { seedMonthEnd } from './areas/month-end';
import { seedArchived } from './areas/organizations';
import { seedDirectory } from './areas/people';
import { seedSelfService } from './areas/self-service';
import { seedTenants } from './areas/tenants';
import { seedYearEnd } from './areas/year-end';
import { foundAssociation } from './association';
import type { DemoWorld } from './world';

/** Each area's demo data, in order. */
const STEPS: ((world: DemoWorld) => Promise<void>)[] = [
  seedClubLedger,
  seedChurchLedger,
  seedLeagues,
  seedActivities,
  seedBanking,
  seedMonthEnd,
  seedSelfService,
  seedTenants,
  seedArchived,
];

export async function seedDemo(ctx: Context): Promise<DemoWorld> {
  const world = await foundAssociation(ctx);
  for (const step of STEPS) await step(world);
  // After all the others, since it locks entries.
  await seedClubTransitions(world);
  await seedMessages(world);
  await seedYearEnd(world);
  await seedDirectory(world);
  await passOverEntries(ctx);
  return world;
}
