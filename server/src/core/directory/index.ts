export { directoryFeature } from './feature';
export { placeOf } from './invitations/place';
export {
  assertMayGrantRolesOf,
  issueLink,
  linkedPerson,
  mayOpenRolesOf,
  renewLink,
  reserveLink,
  setPasswordByLink,
} from './logins/account-links';
export { activeToken, isApiToken, issueApiToken, listApiTokens, revokeApiToken, tokenState } from './logins/api-tokens';
export { CODE_DIGITS, CODE_MINUTES, type CodeRequest, drawCode, redeemCode, reserveCodes } from './logins/codes';
export { DEMO_ROLES, type DemoRole, demoLoginName } from './logins/demo-logins';
export { externalLogin } from './logins/external-logins';
export { type Factors, factorGuessesAt, factorsOf, SECOND_FACTOR_RULE } from './logins/factors';
export { actorOf, findActor } from './logins/find-actor';
export { ensureGlobalAdmin } from './logins/global-admin';
export {
  createLogin,
  findLogin,
  findLoginNamed,
  findLoginOf,
  freeLoginName,
  type Login,
  suggestedLoginName,
  traceAccount,
} from './logins/logins';
export { checkPassword } from './logins/passwords';
export { endSession, endWeakSessions, type LoginSession, resetSecondFactor, sessionHolds } from './logins/sessions';
export { countAttempt, forgetAttempts } from './logins/throttle';
export { createChurch } from './organizations/churches';
export { addClub, changeClub, clubs, clubsOf, deleteClub } from './organizations/clubs';
export { assertEmpty, assertSetupToken, DEMO_MARK, issueSetupUrl, storeState } from './organizations/setup';
export { changeSettings } from './organizations/team-settings';
export { addTeam, changeTeam } from './organizations/teams';
export { removeUnused } from './organizations/usage';
export { ageProblems } from './people/ages';
export { type Aliases, addAlias, loadAliases } from './people/aliases';
export { assertAllReached, reachedAmong } from './people/all-reached';
export { archivePeople } from './people/archive';
export { describePerson, findPeople } from './people/directory';
export { inBooksOf, personInBooks } from './people/former-members';
export { assertSeesLedgersOf, familyOf } from './people/guards';
export { hasManyPeople } from './people/has-many-people';
export { peopleIn } from './people/in-team';
export { type PersonChange, storeLinks } from './people/links';
export { addMember, changeMember } from './people/members';
export { ownFamily } from './people/own-family';
export { people, searchColumns } from './people/person-records';
export { assertNotErased, inReach, isReached, type Member, memberInReach, personInReach } from './people/reach';
export {
  type Details,
  detailProblems,
  isChanged,
  loadRoster,
  type Roster,
  rightsProblems,
  storedDetails,
} from './people/roster';
export type { AnyRow, Holding, Holdings, Ownership, Pair } from './personal-data/holding';
export { type Identity, identityOf, type Naming } from './personal-data/identity';
export { holds, isOwnedBy, type Owner, untyped } from './personal-data/own-rows';
export { announceMove, holdingOf, registryOf } from './personal-data/registry';
export { CUT, cutJson, cutText, firstNameTerm, type Term, termsOf } from './personal-data/terms';
export { grant } from './roles/roles';
export { withinTenants } from './tenants/limits';
export { changeMembers, membersOf } from './tenants/members';
export { addTenant, changeTenant, findTenants, tenants } from './tenants/tenants';
