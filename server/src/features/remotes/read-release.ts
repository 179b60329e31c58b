import { type Checked, checkInput } from '@ajour/shared-domain/api';
import {
  MAX_RELEASE_BYTES,
  type publishRemote,
  type RemoteDescription,
  remoteDescription,
} from '@ajour/shared-domain/federation';
import * as z from 'zod';
import { type ReadFile, staysInFolder } from '#platform/http';
import { causeOf, inEnglish, invalid, Refusal } from '#platform/refusals';
import type { Settings } from '#platform/settings';

export interface NewRelease {
  description: RemoteDescription;
  files: Map<string, Buffer>;
  externalUrl: string | null;
}

const manifest = z.object({ name: z.string(), metaData: z.object({ remoteEntry: z.object({ name: z.string() }) }) });

/** The build lists every file that it wrote, so that a lost chunk is noticed here and not by a user. */
const fileList = z.object({ files: z.array(z.string()).max(5000) });

/** Reads a release from uploaded files or from an allowed origin, and checks that it is whole. */
export async function readRelease(
  settings: Settings,
  { files: uploaded, url }: Checked<typeof publishRemote>,
): Promise<NewRelease> {
  if (Boolean(uploaded) === Boolean(url)) throw invalid({ code: 'releaseNeedsSource' });
  const files = unpack(uploaded ?? []);
  const externalUrl = url ? allowedFolder(settings, url) : null;
  const read: ReadFile = externalUrl ? (path) => fetchFile(externalUrl + path) : async (path) => files.get(path);

  const description = await readJson(read, 'remote.json', remoteDescription);
  const { files: listed } = await readJson(read, 'remote.json', fileList);
  const { metaData } = await readJson(read, 'mf-manifest.json', manifest);
  for (const path of new Set([metaData.remoteEntry.name, 'index.html', ...listed])) {
    if (!staysInFolder(path)) throw invalid({ code: 'releasePathOutside', params: { path } });
    if (!(await read(path))) throw invalid({ code: 'releaseFileMissing', params: { path } });
  }
  return { description, files, externalUrl };
}

function unpack(uploaded: readonly { path: string; data: string }[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let size = 0;
  for (const { path, data } of uploaded) {
    if (!staysInFolder(path) || files.has(path)) throw invalid({ code: 'releasePathOutside', params: { path } });
    const content = Buffer.from(data, 'base64');
    size += content.length;
    if (size > MAX_RELEASE_BYTES)
      throw new Refusal(413, [{ code: 'releaseTooLarge', params: { max: MAX_RELEASE_BYTES / 1024 / 1024 } }]);
    files.set(path, content);
  }
  return files;
}

/** The server fetches only from origins that its operator has listed. */
function allowedFolder({ allowedOrigins }: Settings, address: string): string {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !allowedOrigins.includes(url.origin))
    throw invalid({ code: 'releaseOriginNotAllowed', params: { origin: url?.origin ?? address } });
  return url.origin + url.pathname.replace(/(\/(mf-manifest|remote)\.json|\/)?$/, '/');
}

async function fetchFile(url: string): Promise<Buffer | undefined> {
  try {
    const reply = await fetch(url, { redirect: 'error', signal: AbortSignal.timeout(10_000) });
    const content = Buffer.from(await reply.arrayBuffer());
    // A host that serves a single page answers every unknown address with that page.
    const isFallback = !url.endsWith('.html') && reply.headers.get('content-type')?.startsWith('text/html');
    return reply.ok && !isFallback ? content : undefined;
  } catch (error) {
    throw invalid({ code: 'releaseUnreachable', params: { url, cause: causeOf(error) } });
  }
}

async function readJson<Schema extends z.ZodType>(
  read: ReadFile,
  path: string,
  schema: Schema,
): Promise<z.output<Schema>> {
  const file = await read(path);
  if (!file) throw invalid({ code: 'releaseFileMissing', params: { path } });
  try {
    const checked = checkInput(schema, JSON.parse(file.toString()));
    if (checked.ok) return checked.value;
    throw new Error(checked.problems.map(inEnglish).join(' '));
  } catch (error) {
    throw invalid({ code: 'releaseFileInvalid', params: { path, cause: causeOf(error) } });
  }
}
