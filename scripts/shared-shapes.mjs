import { parse } from 'acorn';
import { simple } from 'acorn-walk';

const setsPrototype = ({ key, computed }) => !computed && (key?.name ?? key?.value) === '__proto__';

const extendsCopy = ({ properties }) =>
  properties.length > 1 && properties[0].type === 'SpreadElement' && !properties.some(setsPrototype);

/**
 * In Node.js 20, every object made as `{ ...a, b }` gets a hidden class of its own. That is slow to make, and slows all
 * code that reads the object. A literal that does not begin with the spread is spared, so each of these is made to begin
 * by naming the prototype that it has anyway.
 */
export function withSharedShapes(source) {
  const starts = [];
  simple(parse(source, { ecmaVersion: 'latest' }), {
    ObjectExpression: (literal) => extendsCopy(literal) && starts.push(literal.properties[0].start),
  });
  const cuts = [0, ...starts.sort((a, b) => a - b)];
  return cuts.map((cut, index) => source.slice(cut, cuts[index + 1])).join('__proto__:Object.prototype,');
}
