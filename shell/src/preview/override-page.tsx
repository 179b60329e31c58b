import { field } from '@ajour/shared-domain/api';
import { publishRemote, type RemoteDescription } from '@ajour/shared-domain/federation';
import { useSettings } from '@ajour/shared-host';
import { fetchJson } from '@ajour/shared-host/frame';
import { Notice, Page, useSearchParam } from '@ajour/shared-ui';
import { Form, TextField } from '@ajour/shared-ui/forms';
import { type ReactNode, useState } from 'react';
import { allowedFolder, storeOverride } from '../federation/overrides';
import { useT } from '../texts';

const schema = publishRemote.input.extend({ url: field.text(500).min(1) });

/** Lets QA run one remote from another release, in this browser only. */
export function OverridePage(): ReactNode {
  const t = useT();
  const settings = useSettings();
  const [suggested] = useSearchParam('url');
  const [isMissing, setMissing] = useState(false);

  async function override({ url }: { url: string }): Promise<void> {
    const folder = allowedFolder(settings, url);
    const description = await fetchJson<RemoteDescription>(`${folder}remote.json`).catch(() => undefined);
    setMissing(!description);
    if (!description) return;
    storeOverride(settings, description.name, folder);
    location.assign('/dashboard');
  }

  return (
    <Page title={t('override.title')} description={t('override.intro')} isNarrow>
      {settings.allowOverrides ? (
        <Form
          schema={schema}
          initial={{ url: suggested }}
          check={({ url }) =>
            allowedFolder(settings, url)
              ? []
              : [{ code: 'releaseOriginNotAllowed', field: 'url', params: { origin: url } }]
          }
          onSubmit={override}
          submitLabel={t('override.use')}
        >
          <TextField name="url" label={t('override.address')} hint={t('override.addressHint')} />
          {isMissing && <Notice kind="error">{t('override.missing')}</Notice>}
        </Form>
      ) : (
        <Notice>{t('override.off')}</Notice>
      )}
    </Page>
  );
}
