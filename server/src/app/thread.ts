import { callName, type Download } from '@ajour/shared-domain/api';
import { workerData } from 'piscina';
import { answer, Context, type Job, run, type Services } from '#platform/calls';
import { createClock } from '#platform/clock';
import { connect } from '#platform/database';
import { Refusal } from '#platform/refusals';
import type { Outcome, ThreadSetup } from '#platform/threads';
import { createServices } from './create-services';
import { ROUTES } from './features';

let opened: Services | undefined;

async function open({ location, ...setup }: ThreadSetup): Promise<Services> {
  return createServices({ ...setup, store: await connect(location), clock: createClock() });
}

/** @public Piscina calls this, by the path of the bundle. */
export default async function answerJob({ caller, now, input, idempotency, ...job }: Job): Promise<Outcome> {
  try {
    opened ??= await open(workerData as ThreadSetup);
    const route = ROUTES.find(({ call }) => callName(call) === job.callName);
    if (!route) throw new Error(`This thread does not know ${job.callName}. Restart the server after an upgrade.`);
    // The time is the server's, which a demo may have set.
    const ctx = new Context({ ...opened, clock: { ...opened.clock, now: () => now } }, caller);
    if (route.call.reply === 'file') return { answer: (await run(route, ctx, input)) as Download };
    return { answer: JSON.stringify(await answer(route, ctx, input, idempotency)) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { status: error.status, problems: error.problems } };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  }
}
