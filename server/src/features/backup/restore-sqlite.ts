import { mkdir, rm } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type Sqlite from 'better-sqlite3';
import { openSqlite, queriesOn, type StoreLocation, sqliteFileIn, writeDurably } from '#platform/database';
import { holdsData } from './catalogue';
import { damaged } from './format';
import { type LastIds, readLastIds } from './last-ids';
import { loadBackup } from './load-backup';
import { inUse, notEmpty } from './restore-refusals';

const dialect = 'sqlite';

/** Builds a new file and puts it in the old one's place, which works even where the old one is ruined. */
export async function restoreSqlite(open: () => Readable, location: StoreLocation, replace: boolean): Promise<void> {
  await mkdir(location.data, { recursive: true, mode: 0o700 });
  const file = sqliteFileIn(location.data);
  const old = openSqlite(file, { timeout: 0 });
  try {
    const { isEmpty, usedIds } = await takeOver(old, location);
    if (!isEmpty && !replace) throw notEmpty(location);
    await writeDurably(file, async (draft) => {
      await build(draft, open, usedIds);
      old.close();
      // The old database's log would be replayed into the new one.
      for (const suffix of ['-wal', '-shm']) await rm(file + suffix, { force: true });
    });
  } finally {
    old.close();
  }
}

/** Locks everyone else out until the connection closes. */
async function takeOver(
  old: Sqlite.Database,
  location: StoreLocation,
): Promise<{ isEmpty: boolean; usedIds: LastIds }> {
  try {
    old.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
    // Its log is deleted later, and must by then hold nothing that the file lacks.
    old.pragma('wal_checkpoint(TRUNCATE)');
    const db = queriesOn(old);
    return { isEmpty: !(await holdsData(db, dialect)), usedIds: await readLastIds(db, dialect) };
  } catch (error) {
    const { code = '' } = error as { code?: string };
    if (code.startsWith('SQLITE_BUSY')) throw inUse(location);
    if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return { isEmpty: false, usedIds: new Map() };
    throw error;
  }
}

async function build(file: string, open: () => Readable, usedIds: LastIds): Promise<void> {
  const fresh = openSqlite(file);
  // The setting cannot change inside a transaction.
  const goOn = (foreignKeys: 'ON' | 'OFF'): unknown =>
    fresh.exec(`COMMIT; PRAGMA foreign_keys = ${foreignKeys}; BEGIN`);
  try {
    // A draft that fails is thrown away, so it needs no journal on the disk.
    fresh.exec('PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; BEGIN');
    await loadBackup(open(), {
      db: queriesOn(fresh),
      dialect,
      usedIds,
      async withReferencesDeferred(load) {
        goOn('OFF');
        await load();
        const orphan = fresh.prepare<[], { table: string }>('PRAGMA foreign_key_check').get();
        if (orphan) throw damaged(`a row of ${orphan.table} refers to one that is missing`);
        goOn('ON');
      },
    });
    fresh.exec('COMMIT');
  } finally {
    fresh.close();
  }
}
