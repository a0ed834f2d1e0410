import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** That of Node.js 20. Later ones decide what to optimize in another way, and do not have the flag. */
const EAGER_V8 = '11.3.';
const FEW_CORES = 2;

/**
 * On a fleet, Node.js 20 optimizes some 600 functions, most of them too late to pay. With cores to spare that costs
 * nothing. With one or two it takes the processor from the diagnosis, so V8 is told to wait six times as long.
 * A changed flag makes Node.js compile its own modules anew as they load, which is why this is not done at the start.
 */
export function spareProcessor(): void {
  if (process.versions.v8.startsWith(EAGER_V8) && availableParallelism() <= FEW_CORES)
    setFlagsFromString('--interrupt-budget=400000');
}
