import { useAction, useCall } from '@ajour/shared-auth';
import { endOwnSession, getOwnSignIn, SECURITY_PATH } from '@ajour/shared-domain/accounts';
import { usePress, useSettings } from '@ajour/shared-host';
import { Button, Card, currentLocale, Inline, Loaded, useFormat } from '@ajour/shared-ui';
import { Fingerprint, MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row, Rows } from '../rows/row';
import { useT } from './texts';

/** The login's sessions and passkeys. Changing a passkey needs a fresh proof, which the server's own page asks for. */
export function DevicesCard(): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  const { isExternal, authority } = useSettings().oidc;
  const query = useCall(getOwnSignIn, isExternal ? undefined : {});
  if (isExternal) return null;
  const usedAt = (instant: string | null): string | null =>
    instant && t('devices.lastUsed', { when: dateTime(instant) });

  return (
    <Card title={t('devices.title')}>
      <Loaded query={query} height={120}>
        {({ sessions, passkeys }) => (
          <>
            <Rows label={t('devices.title')}>
              {sessions.map(({ id, device, isCurrent, isKept, lastSeenAt }) => (
                <Row
                  key={id}
                  icon={MonitorSmartphone}
                  title={device ?? t('devices.unknown')}
                  notes={[isCurrent ? t('devices.current') : usedAt(lastSeenAt), isKept && t('devices.kept')]}
                  end={!isCurrent && <EndButton id={id} />}
                />
              ))}
              {passkeys.map(({ id, device, createdAt, lastUsedAt }) => (
                <Row
                  key={id}
                  icon={Fingerprint}
                  title={t('devices.passkey', { device: device ?? t('devices.unknown') })}
                  notes={[usedAt(lastUsedAt ?? createdAt)]}
                />
              ))}
            </Rows>
            <Inline>
              <Button
                label={t('devices.manage')}
                icon={Fingerprint}
                onPress={() => location.assign(new URL(`${SECURITY_PATH}?locale=${currentLocale()}`, authority))}
              />
            </Inline>
          </>
        )}
      </Loaded>
    </Card>
  );
}

function EndButton({ id }: { id: string }): ReactNode {
  const t = useT();
  const end = useAction(endOwnSession);
  return <Button label={t('devices.end')} {...usePress(() => end({ id }))} />;
}
