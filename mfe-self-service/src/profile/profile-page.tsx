import { useProfile } from '@ajour/shared-auth';
import { useAccountDialogs } from '@ajour/shared-host';
import { Button, Card, Inline, LinkButton, Muted } from '@ajour/shared-ui';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemberPage } from '../frame/member-page';
import { useFamily } from '../frame/use-family';
import { TopicsCard } from '../inbox/topics-card';
import { useT } from '../texts';
import { ChildCard } from './child-card';
import { ContactCard } from './contact-card';
import { DevicesCard } from './devices-card';
import { DownloadButton } from './download-button';
import { MessagesCard } from './messages-card';

export function ProfilePage(): ReactNode {
  const t = useT();
  const { children } = useFamily();
  return (
    <MemberPage title={t('profile.title')} isOwnOnly>
      {children.data?.map((child) => (
        <ChildCard key={child.personId} child={child} />
      ))}
      <ContactCard />
      <MessagesCard />
      <TopicsCard />
      <SignInCard />
      <DevicesCard />
      <Card title={t('data.title')}>
        <Muted>{t('data.text')}</Muted>
        <Inline>
          <DownloadButton label={t('data.download')} />
        </Inline>
      </Card>
    </MemberPage>
  );
}

function SignInCard(): ReactNode {
  const t = useT();
  const { loginName } = useProfile();
  const { actions, dialog } = useAccountDialogs();
  return (
    <Card title={t('profile.account')}>
      <p>{t('profile.loginName', { name: loginName })}</p>
      <Inline>
        {actions.map(({ label, icon, onAction }) => (
          <Button key={label} label={label} icon={icon} onPress={onAction} />
        ))}
        <LinkButton to="/logout" label={t('profile.logOut')} icon={LogOut} />
      </Inline>
      {dialog}
    </Card>
  );
}
