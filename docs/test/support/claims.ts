import ts from 'typescript';
import { expect } from 'vitest';
import { parse } from 'yaml';

/** A comment that opens with a value, such as `// 0.5` or `// { mean, sd }: one for each action`. */
const CLAIM = /^ \/\/ (?:about )?(-?\d[\d.]*|true|false|undefined|'.*?'|\[[^:]*?\]|[[{].*[\]}])(?=$|[:;] )/;

/** Makes each statement that ends in such a comment pass its value, or what it prints, to `claim`. */
export function withClaimsChecked(source) {
  const file = ts.createSourceFile('sample.ts', source, ts.ScriptTarget.Latest, true);
  return file.statements.filter(ts.isExpressionStatement).reduceRight((text, { expression, end }) => {
    const claimed = CLAIM.exec(source.slice(end).split('\n')[0])?.[1];
    if (claimed === undefined || claimed.includes('] or [')) return text;
    const printed = ts.isCallExpression(expression) && expression.expression.getText() === 'console.log';
    const value = printed ? expression.arguments[0] : expression;
    const check = `claim(${value.getText()}, ${JSON.stringify(claimed)})`;
    return text.slice(0, value.getStart()) + check + text.slice(value.end);
  }, source);
}

/** A number must round to the claimed one. A bare key or `_` claims only that it is there, and `...` nothing. */
export function claim(actual, text) {
  compare(actual, parse(text, { schema: 'failsafe' }), `the value claimed to be ${text}`);
}

function compare(actual, claimed, message) {
  if (claimed === '...') return;
  if (claimed === null || claimed === '' || claimed === '_') return expect(actual, message).toBeDefined();
  if (typeof claimed === 'object') {
    if (Array.isArray(claimed) && !claimed.includes('...')) expect(actual, message).toHaveLength(claimed.length);
    for (const key of Object.keys(claimed)) if (key !== '...') compare(actual[key], claimed[key], message);
  } else if (typeof actual === 'number') {
    expect(actual, message).toBeCloseTo(Number(claimed), claimed.split('.')[1]?.length ?? 0);
  } else expect(String(actual), message).toBe(claimed);
}
