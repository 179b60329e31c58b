import type { IsoDate } from '@ajour/shared-domain/dates';
import type { Generated } from 'kysely';
import type { Versioned } from '../database/tables';

export interface PeopleTables {
  people: Versioned & {
    /** Null for a global administrator who is no member. */
    teamId: number | null;
    externalId: string | null;
    firstName: string;
    middleName: string | null;
    lastName: string;
    displayName: string;
    sortKey: string;
    searchText: string;
    birthDate: IsoDate | null;
    gender: string | null;
    email: string | null;
    cellPhone: string | null;
    address1: string | null;
    address2: string | null;
    postalCode: string | null;
    city: string | null;
    country: string | null;
    clubId: number | null;
    spouseId: number | null;
    createdByLoginId: number | null;
  };
  guardians: { childId: number; guardianId: number };
  clubMemberships: {
    id: Generated<number>;
    personId: number;
    clubId: number;
    joinedOn: IsoDate;
    leftOn: IsoDate | null;
  };
}
