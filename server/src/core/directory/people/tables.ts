import type { IsoDate } from '@ajour/shared-domain/dates';
import type { GENDERS } from '@ajour/shared-domain/people';
import type { Generated } from 'kysely';
import type { Flag, Instant, Versioned } from '#platform/database';

declare module '#platform/database' {
  interface Tables {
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
      gender: (typeof GENDERS)[number] | null;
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
      isArchived: Generated<Flag>;
      /** An erased person's row stays, nameless and archived, to carry their amounts. */
      erasedAt: Instant | null;
    };
    /** The id and member number that a merged or erased record had, by which old files still name it. */
    personAliases: {
      id: Generated<number>;
      teamId: number;
      personId: number;
      formerId: number;
      /** A keyed hash of the member number. */
      numberHash: string | null;
    };
    /** The teams that a person has left. Their books go on naming the person. */
    teamMoves: { id: Generated<number>; personId: number; teamId: number; leftOn: IsoDate };
    guardians: { childId: number; guardianId: number };
    clubMemberships: {
      id: Generated<number>;
      personId: number;
      clubId: number;
      joinedOn: IsoDate;
      leftOn: IsoDate | null;
    };
  }
}
