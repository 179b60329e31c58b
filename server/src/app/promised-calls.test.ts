import { openApiDocument } from '#platform/calls';
import { CALLS } from './features';

// Other clients are written against these calls and field names, so none of them may go or move.

const within = (parent: string, fields: string) => fields.replace(/\S+/g, `${parent}.$&`);

const CLUB_SEASON = 'name startDateLocal endDateLocal endTargetDateTimeLocal';
const LOCAL_SEASON = 'name startDateTimeLocal endDateTimeLocal';
const SETTING = 'minContributionPercentage capAmount zeroTransition';
const TRANSACTION = 'description transactionDate amount userId hours';
const PROPOSAL = 'description memberId clubTargetTypeId totalProposedAmount';
const TARGET_TYPE = 'name priority targetTypeDescription voluntaryStatement';
const TARGET = 'description memberId targetTypeId startDateTimeLocal endDateTimeLocal proposedTargetAmount';
const CONTRIBUTION = 'memberId description amount contributionDateTimeLocal';
const INVISIBILITY = 'from to isActive isScoreLimited message';
const CLUB_MEMBER = 'id firstName lastName displayName birthDate age cellPhone';
const PERSON = `${CLUB_MEMBER} personId userId externalId clubId spouseId spouseDisplayName`;
const TAG_LINK = `id leagueTeamTagId clubMemberId ${within('clubMember', CLUB_MEMBER)}`;
const LEAGUE_TEAM = `id name leagueId teamId ${within('members', 'userId displayName')}
  ${within('leagueTeamCriteria', 'id leagueTeamId clubId leagueTeamTagId')} ${within('clubMemberLeagueTeamTags', TAG_LINK)}`;
const LEAGUE = `id name isCustom teamId colorCodeStart colorCodeEnd calculationMode ${within('leagueTeams', LEAGUE_TEAM)}`;
const ACTIVITY = `name description reference location startDateTimeLocal endDateTimeLocal registrationScope
  neededNumberOfParticipants infiniteNumberOfParticipants responsibleMember teamId showInApp`;
const ROLE = 'id userId userName roleName';
const TENANT = 'id name modules.name';

/** The request line, the body's fields (`[]` for a bare list), and the fields of `data`. */
const PROMISED: [request: string, body?: string, data?: string][] = [
  ['GET /ClubSeasons', '', `id ${CLUB_SEASON}`],
  ['POST /ClubSeasons/Create', CLUB_SEASON, 'id'],
  ['PATCH /ClubSeasons/Update', `id ${CLUB_SEASON}`],
  ['DELETE /ClubSeasons?clubSeasonId'],
  ['GET /ClubSettings/GetByClubId?clubId&clubSeasonId', '', `clubId clubSeasonId ${SETTING}`],
  [
    'PATCH /ClubSettings/Update',
    `clubSeasonId ${within('clubSettings', `clubId ${SETTING}`)} ${within('userClubSettings', `userId ${SETTING}`)}`,
  ],
  ['GET /ClubMemberSettings/GetForClub?clubId&clubSeasonId', '', `id userId clubId clubSeasonId ${SETTING}`],
  [
    'GET /ClubMembersStatus?clubId&clubSeasonId',
    '',
    `personId name spouseFirstName spouseId age totalTargetAmount totalTransactionsSum isTransitionDone
    transferredAmount availableForTransfer status displayName`,
  ],
  ['POST /ClubTransitions', 'clubId clubSeasonId personId amount', 'id amount'],
  ['GET /ClubTransactions?clubId&fromDate&toDate', '', `id userDisplayName activityId teamId clubId ${TRANSACTION}`],
  ['POST /ClubTransactions/Add', `clubId ${TRANSACTION}`, 'id'],
  ['PATCH /ClubTransactions/Update', `id ${TRANSACTION}`],
  ['POST /ClubTransactions?clubTransactionId'],
  ['POST /ClubReports', 'clubId clubSeason culture'],
  [
    'GET /ClubReports/MemberStatusReport?clubId&clubSeasonId&asOf',
    '',
    'personId name age spouseId status transactionAmount targetAmount isCountedInAksjon isOnTrack previousMonthOnTrack',
  ],
  [
    'GET /ClubReports/ClubStatus?clubId&clubSeasonId&asOf',
    '',
    'status onTrackShare counted members totalTarget totalPaid',
  ],
  [
    'GET /ClubProposals?clubId&clubSeasonId',
    '',
    `id personId clubTargetPriority totalAcceptedAmount status acceptedBy acceptedDate name age clubId clubSeasonId ${PROPOSAL}`,
  ],
  ['GET /ClubProposals/TargetTypes', '', 'id name priority teamId'],
  ['POST /ClubProposals', `clubId clubSeasonId ${PROPOSAL}`, 'id status'],
  ['PUT /ClubProposals', `id ${PROPOSAL}`],
  ['PUT /ClubProposals/{}', '[]'],
  ['DELETE /ClubProposals/{}', '[]'],
  ['POST /ClubTargets/AcceptChildTargetByAdmin', 'proposalIds updatedAmount note', 'id status'],
  ['GET /ClubTargetTypes', '', 'id name priority teamId'],
  ['POST /ClubTargetTypes', 'name', 'id name priority teamId'],
  ['PUT /ClubTargetTypes', 'id name priority'],
  ['POST /ClubTargetTypes/updatePriority', '[]'],
  ['PUT /ClubTargetTypes/updatePriority', '[]'],
  ['DELETE /ClubTargetTypes?clubTargetTypeId'],

  ['GET /Leagues', '', LEAGUE],
  ['POST /Leagues', 'id name calculationMode isAssociationWide', LEAGUE],
  ['DELETE /Leagues?leagueId'],
  [
    'GET /Leagues/Standings?leagueId&clubSeasonId&asOf',
    '',
    `isHidden message ${within('rows', 'leagueTeamId name score rank counted members')}`,
  ],
  ['GET /LeagueTeams?filterAvailableLeagueTeams', '', LEAGUE_TEAM],
  ['POST /LeagueTeams', 'id name leagueId', LEAGUE_TEAM],
  ['POST /LeagueTeams/SaveLeagueTeams', '[] id leagueId name'],
  [
    'POST /LeagueTeams/SaveLeagueTeamCriteria',
    `leagueTeamCriteriaIdsToDelete ${within('leagueTeamCriteriaToAdd', 'leagueTeamId clubId leagueTeamTagId')}`,
  ],
  ['DELETE /LeagueTeams?leagueId'],
  ['GET /LeagueTeamTags', '', 'id name teamId'],
  ['POST /LeagueTeamTags', 'id name', 'id name teamId'],
  ['DELETE /LeagueTeamTags?leagueTeamTagId'],
  ['GET /LeagueTeamTags/ClubMembers?leagueTeamTagId', '', TAG_LINK],
  [
    'POST /LeagueTeamTags/SaveLeagueTeamTagClubMembers',
    `clubMemberLeagueTeamTagsIdsToDelete ${within('clubMemberLeagueTeamTagsToAdd', 'leagueTeamTagId clubMemberId')}`,
  ],
  ['GET /LeagueInvisibility', '', `id ${INVISIBILITY}`],
  ['POST /LeagueInvisibility', INVISIBILITY],

  ['GET /LocalSeasons/Team/{}', '', `id teamId ${LOCAL_SEASON}`],
  ['POST /LocalSeasons', `teamId ${LOCAL_SEASON}`],
  ['PUT /LocalSeasons', `id ${LOCAL_SEASON}`],
  ['DELETE /LocalSeasons/{}'],
  ['GET /TargetTypes/{}', '', `id teamId ${TARGET_TYPE}`],
  ['POST /TargetTypes', `teamId ${TARGET_TYPE}`, 'id'],
  ['PUT /TargetTypes', `id ${TARGET_TYPE}`],
  ['DELETE /TargetTypes/{}'],
  [
    'GET /MemberTargets?teamId&fromDate&toDate',
    '',
    `id teamId createdById targetTypeName targetPriority targetAmount acceptedById acceptedByName acceptedDateTimeLocal
    userDisplayName spouseId monthlyAmount ${TARGET}`,
  ],
  ['POST /MemberTargets', `teamId ${TARGET}`, 'id'],
  ['PUT /MemberTargets', `id ${TARGET}`],
  ['DELETE /MemberTargets', '[]'],
  ['POST /MemberTargets/Accept', 'ids updatedAmount note', 'id'],
  [
    'GET /TotalTargets/{}/From/{}/To/{}',
    '',
    `personId surname name age spouseId spouseDisplayName totalTargetsAmount totalContributionsAmount
    ${within('targetTypes', 'id targetName priority targetsAmount')}`,
  ],
  [
    'GET /Contributions/Team/{}/From/{}/To/{}',
    '',
    `id memberDisplayName createdDateTimeLocal createdById modifiedById modifiedDateTimeLocal registrationDetailId
    activityId importId teamId ${CONTRIBUTION}`,
  ],
  ['POST /Contributions', `teamId ${CONTRIBUTION}`, 'id'],
  ['PUT /Contributions', `id ${CONTRIBUTION}`],
  ['DELETE /Contributions/{}'],
  ['GET /Me/Contributions?personId', '', `id ${CONTRIBUTION}`],

  ...['ClubTransactions', 'ClubTargetProposals', 'Contributions', 'MemberTargets', 'People'].flatMap(
    (type): typeof PROMISED => [
      [
        `POST /Imports/${type}/Verify`,
        `teamId culture clubId clubSeasonId options ${within('data', 'fileName fileSize fileContentType data')}`,
        `importId isValid importValidationErrors.message ${within('metadata', 'columns data initialState')}
        ${within('summary', 'import unmatched duplicate ignored error totalAmount')}
        ${within('lines', 'line outcome personId date amount description validationErrors.property validationErrors.message')}`,
      ],
      [`POST /Imports/${type}/Complete?importId`, '', 'isCompleted importedItems errors.type errors.text'],
      [`GET /Imports/${type}/ExampleExportFile?culture&clubId&clubSeasonId`],
    ],
  ),
  [
    'GET /ImportsOverview/GetByImportType/{}/OfTeam/{}',
    '',
    'importId date importedById importedByDisplayName importItemsCount totalAmount',
  ],
  ['DELETE /ImportsOverview/DeleteImports', 'importIdsToDelete teamId importType'],

  ['GET /Activities', '', 'activityId name start finish description location showComment'],
  [
    'POST /Activities',
    ACTIVITY,
    `id createdById createdByDisplayName createdAt responsibleMemberDisplayName ${ACTIVITY}`,
  ],
  ['POST /Activities/{}/Registrations', 'participantId comment', 'registrationId participantId state'],
  [
    'GET /Activities/{}/Registrations',
    '',
    'registrationId registrationDateTimeLocal participantId participantDisplayName activityId minutes approvedById comment',
  ],
  ['DELETE /Activities/{}/Registrations/{}'],

  ['GET /TeamMembers', '', PERSON],
  ['GET /Members/All', '', PERSON],
  ['POST /Members', 'firstName lastName birthDate email cellPhone externalId clubId spouseId guardianIds', 'personId'],
  ['GET /Clubs/{}', '', 'id name'],
  ['POST /Clubs', 'name', 'id name teamId'],
  ['GET /Clubs/{}/ClubMembers', '', CLUB_MEMBER],
  ['GET /Teams?userId', '', 'id name church'],
  ['GET /Organizations', '', 'organizationId churchName'],
  ['GET /Organizations/All', '', 'organizationId churchName'],
  ['POST /Organizations', 'churchName timeZone currency', 'organizationId churchName teamId'],
  ['GET /UserRoles/Organization/{}', '', ROLE],
  ['POST /UserRoles', 'organizationId roleId userId', ROLE],
  ['DELETE /UserRoles?id'],
  ['GET /TelegramMessages/TelegramUsers?teamId'],
  [
    'GET /Profile',
    '',
    `userId teamId roles.roleName roles.teamId userGroups.id userGroups.name address1 address2 age birthDate cellPhone city
    country displayName email firstName gender isParent lastName middleName postalCode spouseId teamConfig permissions`,
  ],
  ['GET /Profile/Clubs', '', 'userGroups.id userGroups.name'],
  ['GET /Profile/culture'],
  ['POST /Profile/culture/{}'],
  ['GET /Users/Children'],

  ['GET /AllTenants', '', TENANT],
  ['GET /Tenants', '', TENANT],
  ['POST /Tenants?name'],
  ['GET /Tenant/{}/Members', '', 'userId displayName firstName lastName'],
  ['POST /Tenant/{}/UpdateMembers', 'tenantId memberIdsToAdd memberIdsToDelete'],
];

/** A schema's fields as dotted names, each with whether its parent must have it. */
function fieldsOf(schema, prefix = ''): [name: string, isRequired: boolean][] {
  if (!schema) return [];
  if (schema.anyOf) return fieldsOf(schema.anyOf[0], prefix);
  if (schema.items) return fieldsOf(schema.items, prefix);
  return Object.entries(schema.properties ?? {}).flatMap(([name, part]) => [
    [prefix + name, Boolean(schema.required?.includes(name))],
    ...fieldsOf(part, `${prefix}${name}.`),
  ]);
}

const schemaOf = (message) => message?.content?.['application/json']?.schema;
const words = (text: string): string[] => text.match(/[^\s&]+/g) ?? [];

/** The promised names that are not there, and the required ones that a client would not know to send. */
function breaches(place: string, promised: string[], declared: ReturnType<typeof fieldsOf>): string[] {
  const isSent = (name: string) => promised.some((one) => one === name || one.startsWith(`${name}.`));
  const hasParentSent = (name: string) => promised.some((one) => one.startsWith(name.replace(/\w+$/, '')));
  const lacking = promised.filter((name) => !declared.some(([one]) => one === name));
  const extra = declared.filter(
    ([name, isRequired]) => isRequired && !isSent(name) && (!name.includes('.') || hasParentSent(name)),
  );
  return [...lacking.map((name) => `${place} lacks ${name}`), ...extra.map(([name]) => `${place} needs ${name}`)];
}

test('every promised call has its method, path and field names, and needs no further input', () => {
  const { paths } = openApiDocument(CALLS) as { paths: object };
  const operations = new Map(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => [
        `${method.toUpperCase()} ${path.replace(/{\w+}/g, '{}')}`,
        methods[method],
      ]),
    ),
  );
  const wrong = PROMISED.flatMap(([request, body = '', data = '']) => {
    const [name, query = ''] = request.replace(' ', ' /api').split('?');
    const operation = operations.get(name);
    if (!operation) return `${name} is gone`;
    const sent = schemaOf(operation.requestBody);
    const inQuery = operation.parameters.filter((one) => one.in === 'query').map((one) => [one.name, one.required]);
    const inBody = [...(sent?.type === 'array' ? [['[]', true]] : []), ...fieldsOf(sent)];
    const inReply = fieldsOf(schemaOf(operation.responses[200])?.properties.data).map(([field]) => [field, false]);
    return [
      ...breaches(`${name}: the query`, words(query), inQuery),
      ...breaches(`${name}: the body`, words(body), inBody),
      ...breaches(`${name}: the reply`, words(data), inReply),
    ];
  });
  expect(wrong).toEqual([]);
});
