import type { InputOf } from '@ajour/shared-domain/api';
import { type ImportCalls, MAX_FILE_BYTES } from '@ajour/shared-domain/imports';

/** Why a file is not even sent, if anything speaks against it. */
export function refusalOf(file: File | undefined): 'noFile' | 'tooLarge' | undefined {
  if (!file) return 'noFile';

  return file.size > MAX_FILE_BYTES ? 'tooLarge' : undefined;
}

/** A file as Verify takes it. */
export async function uploadOf(file: File): Promise<InputOf<ImportCalls['verify']>['data']> {
  const data = await new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^data:[^,]*,?/, ''));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
  return { fileName: file.name, fileSize: file.size, fileContentType: file.type, data };
}
