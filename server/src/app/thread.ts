import { type Call, callName, type Download } from '@ajour/shared-domain/api';
import { workerData } from 'piscina';
import { answer, Context, type Job, readInput, run, type Sent, type Services } from '#platform/calls';
import { createClock } from '#platform/clock';
import { connect } from '#platform/database';
import { Refusal } from '#platform/refusals';
import { freeMemory, type Outcome, type ThreadSetup } from '#platform/threads';
import { createServices } from './create-services';
import { ROUTES } from './features';

let opened: Services | undefined;

async function open({ location, ...setup }: ThreadSetup): Promise<Services> {
  return createServices({ ...setup, store: await connect(location), clock: createClock() });
}

const unknownJob = (name: string): Error =>
  new Error(`This thread does not know ${name}. Restart the server after an upgrade.`);

/** The job outlives this, and should not keep an upload's bytes in memory. */
function takeInput(call: Call, sent: Sent): unknown {
  const input = readInput(call, sent);
  sent.body = undefined;
  return input;
}

async function work(services: Services, job: Job): Promise<string | Download> {
  if ('choreName' in job) {
    const chore = services.features.flatMap(({ chores = [] }) => chores).find(({ name }) => name === job.choreName);
    if (!chore) throw unknownJob(job.choreName);
    await chore.run(services, new AbortController().signal);
    return '';
  }
  const route = ROUTES.find(({ call }) => callName(call) === job.callName);
  if (!route) throw unknownJob(job.callName);
  const ctx = new Context(services, job.caller);
  const input = 'sent' in job ? takeInput(route.call, job.sent) : job.input;
  if (route.call.reply === 'file') return (await run(route, ctx, input)) as Download;
  return JSON.stringify(await answer(route, ctx, input, job.idempotency));
}

/** @public Piscina calls this, by the path of the bundle. */
export default async function answerJob(job: Job): Promise<Outcome> {
  try {
    opened ??= await open(workerData as ThreadSetup);
    // The time is the server's, which a demo may have set.
    return { answer: await work({ ...opened, clock: { ...opened.clock, now: () => job.now } }, job) };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: { status: error.status, problems: error.problems } };
    const { message, stack, code } = error as NodeJS.ErrnoException;
    return { error: Object.assign(new Error(message), { stack }), code };
  } finally {
    await freeMemory();
  }
}
