import { outageOf } from '#platform/database';
import { causeOf, Failure, Refusal } from '#platform/refusals';
import { createProgram } from './cli/program';

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof Failure || error instanceof Refusal) console.error(`error: ${error.message}`);
  else console.error(outageOf(error) ? `error: Cannot use the database: ${causeOf(error)}` : error);
  process.exit(1);
}
