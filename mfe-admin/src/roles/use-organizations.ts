import { useCall, useCan, useProfile } from '@ajour/shared-auth';
import { grantableRoles, ROLE, UNASSIGNED } from '@ajour/shared-domain/access';
import { listAvailableOrganizations, listOrganizations, type Organization } from '@ajour/shared-domain/organizations';
import { type Loading, useSearchParam } from '@ajour/shared-ui';
import { useT } from '../texts';

export type RoleHolder = Pick<Organization, 'organizationId' | 'churchName' | 'grantableRoles'>;

interface OrganizationChoice {
  churches: Loading<unknown>;
  organizations: RoleHolder[];
  /** The one in the address, else the current team's, else the first. */
  organization: RoleHolder | undefined;
  choose(organizationId: number): void;
}

/** The organizations whose roles the user manages. */
export function useOrganizations(): OrganizationChoice {
  const t = useT();
  const isGlobal = useCan()('association.manage');
  const churches = useCall(isGlobal ? listOrganizations : listAvailableOrganizations, {});
  const [chosen, choose] = useSearchParam('organizationId');
  const isChosen = ({ organizationId }: RoleHolder): boolean => String(organizationId) === chosen;
  const currentId = useProfile().teamConfig?.organizationId;
  const isCurrent = ({ organizationId }: RoleHolder): boolean => organizationId === currentId;

  // The roles of an archived church still hold, so it can be opened by its address or its team, or when there is no other.
  const all = churches.data ?? [];
  const listed = all.filter((church) => !church.isArchived || isChosen(church) || isCurrent(church));
  const unassigned = {
    organizationId: UNASSIGNED,
    churchName: t('roles.unassigned'),
    grantableRoles: grantableRoles([ROLE.GlobalAdmin]),
  };
  const organizations = [...(listed.length > 0 ? listed : all), ...(churches.data && isGlobal ? [unassigned] : [])];
  const organization = organizations.find(isChosen) ?? organizations.find(isCurrent) ?? organizations[0];
  return { churches, organizations, organization, choose };
}
