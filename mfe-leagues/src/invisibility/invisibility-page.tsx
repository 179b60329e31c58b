import { useCall } from '@ajour/shared-auth';
import { getInvisibility, type Invisibility } from '@ajour/shared-domain/leagues';
import { Card, LinkButton, Loaded, Notice, useFormat } from '@ajour/shared-ui';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { PATHS } from '../paths';
import { SetupPage } from '../setup/setup-page';
import { useT } from '../texts';
import { InvisibilityForm } from './invisibility-form';

export function InvisibilityPage(): ReactNode {
  const t = useT();
  const preview = (
    <LinkButton
      to={`${PATHS.standings}?preview=true`}
      label={t('invisibility.preview')}
      icon={Eye}
      iconOnly="onPhone"
    />
  );
  return (
    <SetupPage tab="invisibility" actions={preview}>
      <Loaded query={useCall(getInvisibility, {})}>
        {(setting) => (
          <>
            <CurrentState setting={setting} />
            <Card>
              <InvisibilityForm setting={setting} />
            </Card>
          </>
        )}
      </Loaded>
    </SetupPage>
  );
}

function CurrentState({ setting: { isActive, isHidden, from, to } }: { setting: Invisibility }): ReactNode {
  const t = useT();
  const { dateTime } = useFormat();
  if (!isActive || !from || !to) return <Notice>{t('invisibility.visible')}</Notice>;
  const period = { from: dateTime(from), to: dateTime(to) };
  return (
    <Notice kind={isHidden ? 'warning' : 'info'}>
      {t(isHidden ? 'invisibility.hidden' : 'invisibility.outside', period)}
    </Notice>
  );
}
