import type { Api, Json } from './api';
import { importFile, sample, seasonOf } from './sample-club';

/** The parish of the samples: its people, three clubs, a fund for the roof, and everyone's accepted targets for 2025. */
export async function addParish(api: Api): Promise<void> {
  const note = 'Signed form';
  const { targets }: { targets: Json[] } = JSON.parse(String(sample('parish/expected.json')));
  await api('POST /api/ClubSeasons/Create', { ...seasonOf(2025), endTargetDateTimeLocal: '2025-12-31' });
  await importFile(api, 'People', sample('parish/people.csv'));
  const people: Json[] = await api('GET /api/TeamMembers');
  const clubOf = (number: string): number | null => people.find(({ externalId }) => externalId === number).clubId;

  await api('POST /api/ClubTargetTypes', { name: 'Club' });
  for (const clubId of new Set(people.flatMap((person) => person.clubId ?? []))) {
    const rows = targets
      .filter(({ externalId, club }) => club && clubOf(externalId) === clubId)
      .map(({ externalId, club }) => `${externalId},Club,${club}`);
    await importFile(api, 'ClubTargetProposals', ['externalId,targetType,amount', ...rows].join('\n'), {
      clubId,
      clubSeasonId: 1,
    });
    const proposals: Json[] = await api(`GET /api/ClubProposals?clubId=${clubId}&clubSeasonId=1`);
    await api('POST /api/ClubTargets/AcceptChildTargetByAdmin', { proposalIds: proposals.map(({ id }) => id), note });
  }

  await api('POST /api/TargetTypes', { teamId: 1, name: 'Giving', priority: 1 });
  await api('POST /api/TargetTypes', { teamId: 1, name: 'Takfondet', priority: 2, keywords: ['tak'], goal: 200_000 });
  const rows = targets
    .filter(({ church }) => church)
    .map(({ externalId, church }) => `${externalId},Giving,2025-01-01,2025-12-31,${church}`);
  await importFile(api, 'MemberTargets', ['externalId,targetType,startDate,endDate,amount', ...rows].join('\n'), {
    teamId: 1,
  });
  const pledged: Json[] = await api('GET /api/MemberTargets?teamId=1');
  await api('POST /api/MemberTargets/Accept', { ids: pledged.map(({ id }) => id), note });
}
