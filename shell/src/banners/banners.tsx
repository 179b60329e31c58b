import { useApi } from '@ajour/shared-auth';
import { useHost } from '@ajour/shared-host/frame';
import { ConfirmDialog } from '@ajour/shared-ui';
import { type ReactNode, useState } from 'react';
import { storedOverrides, storeOverride } from '../federation/overrides';
import { useT } from '../texts';
import styles from './banners.module.css';

export function Banners(): ReactNode {
  const t = useT();
  const { settings } = useHost();

  function stop(name: string): void {
    storeOverride(settings, name, undefined);
    location.reload();
  }

  return (
    <>
      {settings.state === 'demo' && <DemoBanner />}
      {Object.entries(storedOverrides(settings)).map(([name, url]) => (
        <section key={name} aria-label={t('override.region', { name })} className={styles.banner} data-override>
          <span>{t('override.banner', { name, url })}</span>
          <button type="button" onClick={() => stop(name)}>
            {t('override.stop')}
          </button>
        </section>
      ))}
    </>
  );
}

function DemoBanner(): ReactNode {
  const t = useT();
  const api = useApi();
  const { session } = useHost();
  const [isAsking, setAsking] = useState(false);

  async function erase(): Promise<void> {
    const { eraseDemo } = await import('@ajour/shared-domain/organizations');
    const { setupUrl } = await api(eraseDemo, {});
    await session.forget();
    location.assign(`/setup${new URL(setupUrl).search}`);
  }

  return (
    <section aria-label={t('demo.region')} className={styles.banner}>
      <span>{t('demo.banner')}</span>
      <button type="button" onClick={() => setAsking(true)}>
        {t('demo.startForReal')}
      </button>
      {isAsking && (
        <ConfirmDialog
          title={t('demo.eraseTitle')}
          description={t('demo.eraseText')}
          confirmLabel={t('demo.erase')}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}
