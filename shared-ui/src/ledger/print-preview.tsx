import type { Download } from '@ajour/shared-domain/api';
import { Button, DialogActions, saveFile } from '@ajour/shared-ui';
import { Download as DownloadIcon, Printer } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import styles from './print-preview.module.css';
import { useT } from './texts';

/** A frame's own document comes under the page's content policy, which admits a style only with the page's nonce. */
function admitted({ bytes }: Download): string {
  const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '';
  return new TextDecoder().decode(bytes).replace('<style>', `<style nonce="${nonce}">`);
}

/** Shows an HTML document from the server, such as a giving statement, to print or to keep. No script runs in it. */
export function PrintPreview({ title, file }: { title: string; file: Download }): ReactNode {
  const t = useT();
  const frame = useRef<HTMLIFrameElement>(null);
  const markup = useMemo(() => admitted(file), [file]);
  return (
    <>
      <DialogActions>
        <Button label={t('download')} icon={DownloadIcon} iconOnly="onPhone" onPress={() => saveFile(file)} />
        <Button
          label={t('print')}
          icon={Printer}
          variant="primary"
          onPress={() => frame.current?.contentWindow?.print()}
        />
      </DialogActions>
      <iframe
        ref={frame}
        title={title}
        sandbox="allow-same-origin allow-modals"
        srcDoc={markup}
        className={styles.frame}
      />
    </>
  );
}
