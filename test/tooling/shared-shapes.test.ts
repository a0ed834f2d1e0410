import { execFileSync } from 'node:child_process';
import { runInThisContext } from 'node:vm';
import { expect, test } from 'vitest';
import { withSharedShapes } from '../../scripts/shared-shapes.mjs';

const shapeAndValue = (source) => {
  const value = runInThisContext(source);
  return [Object.getPrototypeOf(value), JSON.stringify(value)];
};

test.each([
  '({ ...{ a: 1, b: 2 }, a: 3, c: { ...null, d: { ...{ e: 4 }, f: 5 } } })',
  '({ ...{ a: 1 }, __proto__: null })',
  `({ ...{ a: 1 }, '__proto__': null })`,
  `({ ...{ a: 1 }, ['__proto__']: 2 })`,
  `({ ...JSON.parse('{"__proto__":{"polluted":1}}'), b: 2 })`,
  '(({ ...rest }) => rest)({ a: 1 })',
  '({ text: "😀{...a,b}", template: `{...a,b}`, pattern: /{...a,b}/.source, after: { ...{ a: 1 }, b: 2 } })',
])('%s means the same afterwards', (source) => {
  expect(shapeAndValue(withSharedShapes(source))).toEqual(shapeAndValue(source));
});

test('objects that one literal makes share a hidden class', () => {
  const source = withSharedShapes('Array.from({ length: 1000 }, (_, a) => ({ ...JSON.parse(`{"a":1}`), b: a }))');
  const script = `const [one, other] = ${source}.slice(-2); %HaveSameMap(one, other)`;
  expect(execFileSync(process.execPath, ['--allow-natives-syntax', '-p', script], { encoding: 'utf8' })).toMatch(
    'true',
  );
});
