import type { Child } from '@ajour/shared-domain/self-service';
import { Card, Inline, LinkButton, Muted } from '@ajour/shared-ui';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { useProposalRows } from '../proposals/use-proposal-rows';
import { Rows } from '../rows/row';
import { useT } from '../texts';
import { ChildLogin } from './child-login';
import { DownloadButton } from './download-button';

export function ChildCard({
  child: { personId, displayName, firstName: name, age, proposals },
}: {
  child: Child;
}): ReactNode {
  const t = useT();
  const { rows, dialog } = useProposalRows(proposals);
  return (
    <Card title={displayName} action={age !== null && <Muted>{t('family.age', { count: age })}</Muted>}>
      {rows.length > 0 ? <Rows label={t('overview.toDo')}>{rows}</Rows> : <Muted>{t('family.nothingWaits')}</Muted>}
      <Inline>
        <LinkButton to={`/me?personId=${personId}`} label={t('family.pagesOf', { name })} icon={Eye} />
        <DownloadButton label={t('data.downloadOf', { name })} personId={personId} />
      </Inline>
      <ChildLogin personId={personId} name={name} />
      {dialog}
    </Card>
  );
}
