import * as z from 'zod';
import { field } from '../api';

export const ADULT_AGE = 18;

export const GENDERS = ['female', 'male', 'other'] as const;

/** How far someone has come towards signing in. */
export const LOGIN_STATES = ['active', 'invited', 'expired', 'none'] as const;
export type LoginState = (typeof LOGIN_STATES)[number];

/** What says who someone is. */
export const PERSONAL_DETAILS = [
  'externalId',
  'firstName',
  'middleName',
  'lastName',
  'birthDate',
  'gender',
  'email',
  'cellPhone',
  'address1',
  'address2',
  'postalCode',
  'city',
  'country',
] as const;

const optionalText = z.string().nullable();

export const person = z.object({
  personId: field.id,
  /** `id` and `userId` repeat `personId`, under the names that some calls use. */
  id: field.id,
  userId: field.id,
  teamId: field.id.nullable(),
  externalId: optionalText,
  firstName: z.string(),
  middleName: optionalText,
  lastName: z.string(),
  displayName: z.string(),
  birthDate: optionalText,
  age: z.int().nullable(),
  email: optionalText,
  cellPhone: optionalText,
  gender: z.enum(GENDERS).nullable(),
  address1: optionalText,
  address2: optionalText,
  postalCode: optionalText,
  city: optionalText,
  country: optionalText,
  clubId: field.id.nullable(),
  clubName: optionalText,
  spouseId: field.id.nullable(),
  spouseDisplayName: optionalText,
  guardianIds: z.array(field.id),
  guardians: z.array(z.object({ personId: field.id, displayName: z.string() })),
  hasLogin: z.boolean(),
  loginState: z.enum(LOGIN_STATES),
  isArchived: z.boolean(),
  erasedAt: optionalText,
  version: z.int(),
});
export type Person = z.input<typeof person>;

export const personFields = z.object({
  firstName: field.name,
  middleName: field.text(100).nullish(),
  lastName: field.name,
  externalId: field.text(50).nullish(),
  birthDate: field.date.nullish(),
  email: field.email.nullish(),
  cellPhone: field.text(30).nullish(),
  gender: z.enum(GENDERS).nullish(),
  address1: field.text(200).nullish(),
  address2: field.text(200).nullish(),
  postalCode: field.text(20).nullish(),
  city: field.text(100).nullish(),
  country: field.text(100).nullish(),
  clubId: field.id.nullish(),
  spouseId: field.id.nullish(),
  guardianIds: z.array(field.id).max(10).optional(),
});

export function displayName(name: { firstName: string; lastName: string }): string {
  return `${name.firstName} ${name.lastName}`.trim();
}

/** A guardian's rights end on the 18th birthday. With no birth date, they hold. */
export function isUnderGuardianship(age: number | null): boolean {
  return age === null || age < ADULT_AGE;
}
