import { Button, useSearchParam } from '@ajour/shared-ui';
import { type ReactNode, useEffect } from 'react';
import { Navigate, Outlet, useNavigate } from 'react-router-dom';
import { useHost } from '../host-context';
import { Centered, Loader } from './centered';
import { clearStoredState } from './persistence';
import { Oops } from './status-pages';
import { useT } from './texts';

/** What shows while nobody is signed in. */
function Waiting(): ReactNode {
  const t = useT();
  const { session } = useHost();
  const state = session.useState();
  if (state.status === 'failed')
    return <Oops message={state.message} onRetry={() => void session.signIn()} retryLabel={t('signInAgain')} />;
  if (state.status !== 'signedOut') return <Loader />;
  return (
    <Centered title={t('signedOut')}>
      <Button label={t('signIn')} variant="primary" onPress={() => location.assign('/')} />
    </Centered>
  );
}

export function RequireSignIn(): ReactNode {
  const { session } = useHost();
  const { status } = session.useState();
  useEffect(() => {
    if (status === 'anonymous') void session.signIn();
  }, [status, session]);
  return status === 'signedIn' ? <Outlet /> : <Waiting />;
}

export function Callback(): ReactNode {
  const { session } = useHost();
  const navigate = useNavigate();
  useEffect(() => {
    void session.finishSignIn().then((address) => address && navigate(address, { replace: true }));
  }, [session, navigate]);
  return <Waiting />;
}

/** `?as=` names who is about to sign in, after they have set their password. */
export function Login(): ReactNode {
  const { session } = useHost();
  const [name] = useSearchParam('as');
  useEffect(() => {
    if (name) void session.signIn({ name, returnTo: '/' });
  }, [name, session]);
  return name ? <Waiting /> : <Navigate to="/" replace />;
}

export function Logout(): ReactNode {
  const { session } = useHost();
  useEffect(() => {
    void session.signOut();
    clearStoredState();
  }, [session]);
  return <Waiting />;
}
