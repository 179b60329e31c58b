import { isAssociationWide, type Permission } from '@ajour/shared-domain/access';
import type { Access, Problem } from '@ajour/shared-domain/api';
import { dateIn, type IsoDate } from '@ajour/shared-domain/dates';
import { DEFAULT_LOCALE, type Locale } from '@ajour/shared-domain/languages';
import type { Db, Row, WriteOptions } from '#platform/database';
import { forbidden, invalid, notFound } from '#platform/refusals';
import { type Actor, can, rolesIn, SYSTEM } from './actor';
import type { Services } from './services';

export type Team = Row<'teams'> & { today: IsoDate };

export interface Caller {
  actor: Actor;
  /** What the call asks of the caller, in each team that it touches. */
  access: Access;
  /** The `TeamId` header. It selects a team and grants nothing. */
  selectedTeamId?: number | undefined;
  locale: Locale;
  address?: string | undefined;
  /** On a route with a `signatureHeader`: the body as it was sent, and its signature, which nothing has checked yet. */
  signed?: { body: string; signature: string } | undefined;
}

/** One call's view of the server: who is calling, and the database handle to use. */
export class Context {
  readonly actor: Actor;
  readonly now: Date;
  private readonly teams = new Map<number, Team>();
  private lastTeamId: number | undefined;

  constructor(
    readonly services: Services,
    readonly caller: Caller,
    /** The transaction during a write, else the reading handle. */
    readonly db: Db = services.store.read,
    /** Shared between a context and its writes. */
    private readonly outcome: { warnings: Problem[]; isScoped: boolean } = { warnings: [], isScoped: false },
  ) {
    this.actor = caller.actor;
    this.now = services.clock.now();
  }

  /** For the command line and the demo, which may do everything. */
  static system(services: Services, db?: Db, selectedTeamId?: number): Context {
    return new Context(services, { actor: SYSTEM, access: 'signedIn', locale: DEFAULT_LOCALE, selectedTeamId }, db);
  }

  get isWriting(): boolean {
    return this.db !== this.services.store.read;
  }

  /** The same call, with all its reads going through `db`. */
  readingFrom(db: Db): Context {
    const store = { ...this.services.store, read: db };
    return new Context({ ...this.services, store }, this.caller, db, this.outcome);
  }

  /** Runs `work` in a transaction, or in the one that is already under way. */
  write<Result>(work: (ctx: Context) => Promise<Result>, options?: WriteOptions): Promise<Result> {
    if (this.isWriting) return work(this);
    const warned = this.warnings.length;
    let writing: Context | undefined;
    return this.services.store.write(
      (db) => {
        // Work that runs again starts without the warnings of its last try.
        if (writing) this.warnings.length = warned;
        writing = new Context(this.services, this.caller, db, this.outcome);
        return work(writing);
      },
      { ...options, lockedTeamId: () => writing?.lastTeamId },
    );
  }

  /** The team, if the caller may make this call in it. During a write this also locks the team. */
  async team(id: number, field?: string): Promise<Team> {
    const known = this.teams.get(id);
    if (known) return known;
    if (rolesIn(this.actor, id).length === 0) throw notFound(field);
    if (!this.mayCallIn(id)) throw forbidden();

    this.lastTeamId = id;
    const row = await this.db
      .selectFrom('teams')
      .selectAll()
      .where('id', '=', id)
      .$if(this.isWriting && this.services.store.dialect === 'postgres', (query) => query.forNoKeyUpdate())
      .executeTakeFirst();
    if (!row) throw notFound();
    const team = { ...row, today: dateIn(row.timeZone, this.now) };
    this.teams.set(id, team);
    this.outcome.isScoped = true;
    return team;
  }

  /** The team that the header selects, else the caller's own, else the only one that they have. */
  async currentTeam(): Promise<Team> {
    const id = this.caller.selectedTeamId ?? this.actor.ownTeamId;
    if (id !== null) return this.team(id);
    const [only, ...others] = await this.callableTeamIds();
    if (only === undefined || others.length > 0) throw invalid({ code: 'teamNeeded' });
    return this.team(only);
  }

  /** Every team in which the caller may make this call, for a list that spans teams. */
  async callableTeamIds(): Promise<number[]> {
    this.outcome.isScoped = true;
    if (!this.actor.isGlobalAdmin) return [...this.actor.roles.keys()].filter((id) => this.mayCallIn(id));
    return (await this.db.selectFrom('teams').select('id').orderBy('id').execute()).map(({ id }) => id);
  }

  /** Declares that the call's data belongs to the association and to no team. */
  acrossTeams(): void {
    this.outcome.isScoped = true;
  }

  can(permission: Permission, teamId: number | null): boolean {
    return can(this.actor, permission, teamId);
  }

  /** Tells the caller of something odd that did not stop the call. */
  warn(problem: Problem): void {
    this.outcome.warnings.push(problem);
  }

  get warnings(): Problem[] {
    return this.outcome.warnings;
  }

  /** Fails a call whose permission is held per team, and whose service never asked for a team. */
  assertScoped(): void {
    const { access } = this.caller;
    if (this.outcome.isScoped || typeof access === 'string' || access.every(isAssociationWide)) return;
    throw new Error('The service did not check the team of its records');
  }

  private mayCallIn(teamId: number): boolean {
    const { access } = this.caller;
    return typeof access === 'string' || access.some((permission) => this.can(permission, teamId));
  }
}
