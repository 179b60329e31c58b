import type { Db, Row } from '#platform/database';

/** The ways in which a text can name someone. */
export type Naming = Pick<Row<'people'>, 'firstName' | 'lastName'> &
  Partial<Pick<Row<'people'>, 'middleName' | 'email' | 'cellPhone'>>;

/** Someone who is being erased. */
export interface Identity {
  person: Row<'people'>;
  login: Row<'logins'> | undefined;
  /** As they are named now, and as the audit log remembers them, under merged records too. */
  namings: Naming[];
  /** Where other people's texts are searched: their own team, and those that they visited or worked in. */
  teamIds: number[];
}

export async function identityOf(db: Db, person: Row<'people'>): Promise<Identity> {
  const login = await db.selectFrom('logins').selectAll().where('personId', '=', person.id).executeTakeFirst();
  const theirs = db.selectFrom('auditEntries').where('personId', '=', person.id);
  const changes = await theirs.select(['before', 'after']).where('record', '=', 'people').execute();
  const earlier = changes
    .flatMap(({ before, after }) => [before, after])
    .map((json) => JSON.parse(json ?? '{}') as Partial<Naming>)
    .filter((naming): naming is Naming => Boolean(naming.firstName && naming.lastName));
  const signsInWith = login?.name.includes('@') ? [{ ...person, email: login.name }] : [];

  const teams = await theirs
    .select('teamId')
    .union(
      db
        .selectFrom('auditEntries')
        .select('teamId')
        .where('loginId', '=', login?.id ?? 0),
    )
    .execute();
  const teamIds = [person, ...teams].flatMap(({ teamId }) => teamId ?? []);
  return { person, login, namings: [person, ...signsInWith, ...earlier], teamIds: [...new Set(teamIds)] };
}
