import { useAction, useCall } from '@ajour/shared-auth';
import { register } from '@ajour/shared-domain/activities';
import { listOpenActivities, type OpenActivity } from '@ajour/shared-domain/self-service';
import { notify, usePress } from '@ajour/shared-host';
import { Badge, Button, Card, Loaded } from '@ajour/shared-ui';
import { useTimes } from '@ajour/shared-ui/ledger/times';
import { CalendarPlus, UserPlus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router-dom';
import { useFamily } from '../frame/use-family';
import { Row, Rows } from '../rows/row';
import { useT } from '../texts';
import { useWording } from '../use-wording';

const ON_OVERVIEW = 3;

/** What the person can sign up for. The overview has the first few, without their descriptions. */
export function OpenActivities({ isBrief = false }: { isBrief?: boolean }): ReactNode {
  const { whose } = useFamily();
  return (
    <Loaded query={useCall(listOpenActivities, whose)} height={80}>
      {({ personId, activities }) => <Offers key={personId} personId={personId} open={activities} isBrief={isBrief} />}
    </Loaded>
  );
}

function Offers({ personId, open, isBrief }: { personId: number; open: OpenActivity[]; isBrief: boolean }): ReactNode {
  const t = useT();
  const { pathTo } = useFamily();
  // A row stays once it is taken, so that the next one's button does not move under a second tap.
  const [taken, setTaken] = useState<OpenActivity[]>([]);
  const isOpen = ({ activityId }: OpenActivity): boolean => open.some((other) => other.activityId === activityId);
  const all = [...open, ...taken.filter((one) => !isOpen(one))].sort(
    (one, other) => one.start.localeCompare(other.start) || one.activityId - other.activityId,
  );
  if (all.length === 0) return null;
  const title = t('open.title');
  return (
    <Card title={title} action={isBrief && <Link to={pathTo('/me/activities')}>{t('open.all')}</Link>}>
      <Rows label={title}>
        {all.slice(0, isBrief ? ON_OVERVIEW : undefined).map((activity) => (
          <Offer
            key={activity.activityId}
            activity={activity}
            personId={personId}
            isBrief={isBrief}
            onTake={() =>
              setTaken((earlier) => [...earlier.filter((one) => one.activityId !== activity.activityId), activity])
            }
          />
        ))}
      </Rows>
    </Card>
  );
}

interface OfferProps {
  activity: OpenActivity;
  personId: number;
  isBrief: boolean;
  onTake(): void;
}

function Offer({ activity, personId, isBrief, onTake }: OfferProps): ReactNode {
  const t = useT();
  const { money } = useWording();
  const { span } = useTimes();
  const save = useAction(register);
  const [state, setState] = useState<'registered' | 'reserve'>();
  const { activityId: id, name, location, description, placesLeft, hourlyRate, worth } = activity;
  const press = usePress(async () => {
    onTake();
    const saved = await save({ id, participantId: personId });
    setState(saved.state);
    notify(t(`open.${saved.state}Notice`, { name }));
  });

  return (
    <Row
      icon={CalendarPlus}
      title={name}
      notes={[
        [span(activity), location].filter(Boolean).join(' · '),
        hourlyRate !== null &&
          t(worth === null ? 'open.rate' : 'open.worth', { rate: money(hourlyRate), amount: money(worth ?? 0) }),
        !isBrief && description,
      ]}
    >
      {state ? (
        <Badge tone={state === 'registered' ? 'green' : 'yellow'}>{t(`open.${state}`)}</Badge>
      ) : (
        <Button {...press} label={t(placesLeft === 0 ? 'open.joinReserve' : 'open.signUp')} icon={UserPlus} />
      )}
    </Row>
  );
}
