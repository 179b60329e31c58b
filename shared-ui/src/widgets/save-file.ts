import type { Download } from '@ajour/shared-domain/api';

export function saveFile({ name, contentType, bytes }: Download): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: contentType }));
  link.download = name;
  link.click();
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
