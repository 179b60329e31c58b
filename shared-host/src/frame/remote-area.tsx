import { fitsContract, type RegisteredRemote } from '@ajour/shared-domain/federation';
import { Button, Notice } from '@ajour/shared-ui';
import { Component, type ComponentType, type ReactNode, useEffect, useState } from 'react';
import type { LoadComponent, Remote } from '../define-remote';
import { type Host, useHost } from '../host-context';
import { useLabel, useT } from './texts';

const TIME_LIMIT_MS = 8000;

type Fault = 'unreachable' | 'crashed' | 'wrongContract';

interface Props {
  remote: RegisteredRemote;
  /** A route pattern, `card` or `bar`. */
  part: string;
  loading: ReactNode;
  /** Puts the message in its place on the page. */
  renderFault(message: ReactNode): ReactNode;
}

/** Parts that have loaded draw at once on the next visit. */
const loaded = new WeakMap<RegisteredRemote, Map<string, ComponentType>>();

/** A remote that has failed is fetched afresh on the next attempt, wherever that is made. */
const failed = new WeakSet<RegisteredRemote>();

async function loadPart(host: Host, remote: RegisteredRemote, part: string): Promise<ComponentType> {
  const loading = host.loadRemote(remote, failed.delete(remote)).then(async ({ texts, screens, card, bar }: Remote) => {
    const load: LoadComponent | undefined = { ...screens, card, bar }[part];
    if (!load) throw new Error(`${remote.name} has no ${part}`);
    const [component] = await Promise.all([load(), ...texts.map((text) => text.load())]);
    return component;
  });
  let timer: number | undefined;
  const tooLate = new Promise<never>((_resolve, reject) => {
    timer = window.setTimeout(() => reject(new Error(`${remote.name} did not answer`)), TIME_LIMIT_MS);
  });
  const component = await Promise.race([loading, tooLate]).finally(() => window.clearTimeout(timer));
  loaded.set(remote, (loaded.get(remote) ?? new Map<string, ComponentType>()).set(part, component));
  return component;
}

/** Starts on the screen of a deep link while the profile is still being fetched. Its area reports any failure. */
export function preloadScreen(host: Host, handle: Pick<Props, 'remote' | 'part'> | undefined): void {
  if (!handle || !fitsContract(handle.remote.contractVersion)) return;

  loadPart(host, handle.remote, handle.part).catch(() => undefined);
}

/** One part of a remote. Whatever goes wrong with it stays inside this area. */
export function RemoteArea({ remote, part, loading, renderFault }: Props): ReactNode {
  const t = useT();
  const labelOf = useLabel();
  const host = useHost();
  const [{ Part, fault }, setState] = useState<{ Part?: ComponentType | undefined; fault?: Fault }>(() =>
    fitsContract(remote.contractVersion) ? { Part: loaded.get(remote)?.get(part) } : { fault: 'wrongContract' },
  );

  const isLoading = !Part && !fault;
  useEffect(() => {
    if (!isLoading) return;
    loadPart(host, remote, part).then(
      (component) => setState({ Part: component }),
      (error: unknown) => {
        console.warn(error);
        failed.add(remote);
        setState({ fault: 'unreachable' });
      },
    );
  }, [isLoading, host, remote, part]);

  if (fault) {
    const retry = fault !== 'wrongContract' && <Button label={t('retry')} onPress={() => setState({})} />;
    return renderFault(
      <Notice kind="error" action={retry}>
        {t(`remote.${fault}`, { name: labelOf(remote.label) })}
      </Notice>,
    );
  }
  return Part ? (
    <Boundary onError={() => setState({ fault: 'crashed' })}>
      <Part />
    </Boundary>
  ) : (
    loading
  );
}

class Boundary extends Component<{ onError(): void; children: ReactNode }, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): { hasCrashed: boolean } {
    return { hasCrashed: true };
  }

  override componentDidCatch(): void {
    this.props.onError();
  }

  override render(): ReactNode {
    return this.state.hasCrashed ? null : this.props.children;
  }
}
