/** SQLite reports a passed quota or file size as a failed write. 53100 is PostgreSQL's `disk_full`. */
const NO_ROOM = /^(SQLITE_FULL|SQLITE_IOERR_(WRITE|SHMSIZE)|ENOSPC|EDQUOT|53100)$/;
/** PostgreSQL's classes for connections, shutdowns and too many clients, and the system's for a socket. */
const NO_CONTACT = /^(08...|57P0[123]|53300|ECONN(REFUSED|RESET)|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|SQLITE_BUSY.*)$/;
/** The host's name cannot be looked up, or it leads to a standby that only reads, as during a failover. */
const NO_PRIMARY = /^(ENOTFOUND|EAI_AGAIN|25006)$/;
/** The driver gives these no code. */
const LOST_CONNECTION = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/;

/** Tells an error that the operator or time can mend from a fault in Ajour. */
export function outageOf(error: unknown): 'diskFull' | 'databaseAway' | undefined {
  const { code = '', message = '' }: { code?: string; message?: string } = Object(error);
  if (NO_ROOM.test(code)) return 'diskFull';
  return NO_CONTACT.test(code) || NO_PRIMARY.test(code) || LOST_CONNECTION.test(message) ? 'databaseAway' : undefined;
}

/** For a write that is not worth stopping for when there is no room. */
export async function unlessDiskFull(write: Promise<unknown>): Promise<void> {
  await write.catch((error: unknown) => {
    if (outageOf(error) !== 'diskFull') throw error;
  });
}
