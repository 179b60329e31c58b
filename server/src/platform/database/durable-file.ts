import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Has `fill` write a draft beside the file, which takes its place only when it is whole and on the disk. */
export async function writeDurably<Result>(file: string, fill: (draft: string) => Promise<Result>): Promise<Result> {
  const draft = `${file}.partial`;
  try {
    await rm(draft, { force: true });
    await (await open(draft, 'wx', 0o600)).close();
    const result = await fill(draft);
    await sync(draft, 'r+');
    await rename(draft, file);
    if (process.platform !== 'win32') await sync(dirname(file), 'r');
    return result;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
}
