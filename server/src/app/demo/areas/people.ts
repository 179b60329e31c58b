import { addMember, archivePeople, issueLink } from '#core/directory';
import { erase } from '#features/person-admin';
import { daysAfter } from '#platform/clock';
import type { DemoTeam, DemoWorld } from '../world';

/** One invitation that is open, and one that has expired. */
async function seedInvitations({ ctx, people }: DemoTeam, personas: DemoWorld['personas']): Promise<void> {
  const withLogin = Object.values(personas);
  const [open, expired] = people.filter(({ id, email }) => email && !withLogin.includes(id)).slice(-2);
  if (!open || !expired) return;
  for (const person of [open, expired]) await issueLink(ctx, person);
  await ctx.db
    .updateTable('accountLinks')
    .set({ expiresAt: daysAfter(ctx.now, -3) })
    .where('personId', '=', expired.id)
    .execute();
}

/** Someone who was entered twice, someone who has left, and someone who has been erased. */
export async function seedDirectory({ teams: [team], personas }: DemoWorld): Promise<void> {
  if (!team) return;
  const { ctx } = team;
  await addMember(ctx, {
    firstName: 'Kristian',
    lastName: 'Ulvestad',
    externalId: '1901',
    birthDate: '1981-04-12',
    gender: 'male',
    cellPhone: '555 01 234',
  });
  await addMember(ctx, {
    firstName: 'Christian',
    middleName: 'Olai',
    lastName: 'Ulvestad',
    email: 'ulvestad@example.org',
    address1: 'Naustveien 4',
    postalCode: '5999',
    city: 'Solvik',
    country: 'Norge',
  });
  const { personId } = await addMember(ctx, { firstName: 'Turid', lastName: 'Utheim', externalId: '1902' });
  await archivePeople(ctx, { personIds: [personId], isArchived: true });
  await erase(ctx, await addMember(ctx, { firstName: 'Gunvor', lastName: 'Glemmestad' }));
  await seedInvitations(team, personas);
}
