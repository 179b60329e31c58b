import { useCan, useProfile } from '@ajour/shared-auth';
import { Loaded, useChunk } from '@ajour/shared-ui';
import type { ReactNode } from 'react';

function FirstSteps(): ReactNode {
  const chunk = useChunk('shell/checklist', () => import('./checklist'));
  return (
    <Loaded query={chunk} height={200}>
      {({ Checklist }) => <Checklist />}
    </Loaded>
  );
}

function NoChurch(): ReactNode {
  const chunk = useChunk('shell/first-church', () => import('../setup/first-church'));
  return <Loaded query={chunk}>{({ FirstChurch }) => <FirstChurch />}</Loaded>;
}

/** What there is to set up, for whoever may. Its code is fetched after the navigation shows. */
export function DashboardIntro(): ReactNode {
  const can = useCan();
  if (!useProfile().teamId) return <NoChurch />;
  return can('people.manage') && <FirstSteps />;
}
