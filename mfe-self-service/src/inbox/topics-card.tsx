import { useAction, useCall } from '@ajour/shared-auth';
import { MUTABLE_TOPICS, type MutableTopic } from '@ajour/shared-domain/messages';
import { getOwnTopics, saveOwnTopics } from '@ajour/shared-domain/reminders';
import { notifyError } from '@ajour/shared-host';
import { Card, Loaded, Muted } from '@ajour/shared-ui';
import { Checkbox } from '@ajour/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useT } from '../texts';

/** The messages that a member can turn off. */
export function TopicsCard(): ReactNode {
  const t = useT();
  return (
    <Card title={t('topics.title')}>
      <Muted>{t('topics.text')}</Muted>
      <Loaded query={useCall(getOwnTopics, {})} height={56}>
        {(wanted) => MUTABLE_TOPICS.map((topic) => <Switch key={topic} topic={topic} isWanted={wanted[topic]} />)}
      </Loaded>
    </Card>
  );
}

function Switch({ topic, isWanted }: { topic: MutableTopic; isWanted: boolean }): ReactNode {
  const t = useT();
  const save = useAction(saveOwnTopics);
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isOn: boolean) => save({ [topic]: isOn }),
    onError: notifyError,
    // Two quick taps are saved in their order.
    scope: { id: `topic ${topic}` },
  });
  return (
    <Checkbox label={t(`topics.${topic}`)} value={isPending ? variables : isWanted} onChange={(isOn) => mutate(isOn)} />
  );
}
