import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { Failure } from '#platform/refusals';

/** Version 13 brings its binaries along, but crashes on Node 20. Version 12 must download or compile one. */
const DRIVER = process.versions.node.startsWith('20.') ? 'better-sqlite3-12' : 'better-sqlite3';

export function openSqlite(file: string, options?: Sqlite.Options): Sqlite.Database {
  const Driver = loadDriver();
  return new Driver(file, options);
}

/** Both versions are optional packages, so an install in which this one failed ends without an error. */
function loadDriver(): typeof Sqlite {
  try {
    return createRequire(import.meta.url)(DRIVER);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'MODULE_NOT_FOUND') throw error;
    throw new Failure(
      `SQLite's driver for Node ${process.versions.node} is missing. Install Ajour again with this Node. Node 20 may need python3, make and a C++ compiler for that.`,
    );
  }
}
