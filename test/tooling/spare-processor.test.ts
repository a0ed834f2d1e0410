import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { expect, test, vi } from 'vitest';
import { spareProcessor } from '../../src/spare-processor';

vi.mock('node:os');
vi.mock('node:v8');

function flagsSetWith(cores) {
  vi.mocked(availableParallelism).mockReturnValue(cores);
  const set = vi.mocked(setFlagsFromString).mockClear();
  spareProcessor();
  return set.mock.calls.map(([flag]) => flag.split('=')[0]);
}

// V8 prints an error for a flag that it does not know.
test('with two cores, the flag is set exactly where this Node.js has it', () => {
  const known = execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' });
  expect(flagsSetWith(2)).toEqual(known.match(/--interrupt-budget(?= )/)?.slice(0, 1) ?? []);
});

test('with more cores, V8 is left alone', () => {
  expect(flagsSetWith(4)).toEqual([]);
});
