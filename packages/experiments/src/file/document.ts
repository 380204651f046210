import { show } from '@bayesgym/core';
import {
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLMap,
} from 'yaml';
import { Field } from './field.js';

export const MAX_FILE_BYTES = 4_000_000;
const MAX_DEPTH = 40;
const MAX_VALUES = 2_000_000;

/** The usual slips, for which the library's words are hard to act on. */
const SLIPS: { readonly [Code in ErrorCode]?: string } = {
  MULTILINE_IMPLICIT_KEY:
    'this line runs into the next; look for a missing "id:", colon or comma, wrong indentation, or a comment without #',
  BLOCK_AS_IMPLICIT_KEY: 'a value here holds a colon; put it in quotes, or mend the indentation of the next line',
};

/** A value with its aliases counted as if they were written out. */
interface Measured {
  readonly field: Field;
  readonly values: number;
  readonly depth: number;
}

/** Parses YAML, and with it JSON. Aliases are shared and only counted, so one that would explode costs nothing. */
export function parseDocument(text: string, file: string): Field {
  if (text.length > MAX_FILE_BYTES) throw tooLong(file);
  const lines = new LineCounter();
  const place = (offset: number): Field => new Field(file, lines.linePos(offset).line, null);
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const unseen = /^[ -]*(\w+:)?\u00A0/m.exec(source);
  if (unseen) {
    const line = source.slice(0, unseen.index).split('\n').length;
    throw new Field(file, line, null).mistake(
      'a no-break space stands where YAML needs a plain one; retype the spaces',
    );
  }
  // The library's own search for repeated keys takes quadratic time.
  const composer = new Composer({ uniqueKeys: false, schema: 'core', resolveKnownTags: false });
  const documents = [...composer.compose(tokensOf(source, lines, place), true, source.length)];
  const fault = documents.flatMap(({ errors, warnings }) => [...errors, ...warnings])[0];
  if (fault) throw place(fault.pos[0]).mistake(SLIPS[fault.code] ?? `this cannot be read: ${fault.message}`);
  const [first, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (second) throw place(second.range[0]).mistake('a second document starts here, but a file holds one experiment');
  return first ? measure(first.contents!, place).field : place(0);
}

function* tokensOf(source: string, lines: LineCounter, place: (offset: number) => Field): Iterable<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(place(parser.offset));
  }
  yield* parser.end();
}

export function tooLong(file: string): Error {
  return new RangeError(`${file}: the file is past the limit of ${MAX_FILE_BYTES / 1e6} MB`);
}

function tooDeep(field: Field): Error {
  return field.mistake(`values are nested past the limit of ${MAX_DEPTH} levels`);
}

function measure(root: ParsedNode, place: (offset: number) => Field): Measured {
  const anchors = new Map<string, Measured>();
  let total = 0;

  function count(values: number, here: Field): void {
    total += values;
    if (total > MAX_VALUES) throw here.mistake(`with its aliases, the file is past the limit of ${MAX_VALUES} values`);
  }

  function visit(node: ParsedNode): Measured {
    const here = place(node.range[0]);
    if (isAlias(node)) {
      const found = anchors.get(node.source);
      if (!found) throw here.mistake(`the alias *${node.source} has no complete &${node.source} before it`);
      count(found.values, here);
      return { ...found, field: found.field.at(here.line) };
    }
    const before = total;
    let depth = 0;
    const inner = (child: ParsedNode): Field => {
      const measured = visit(child);
      depth = Math.max(depth, measured.depth + 1);
      if (depth > MAX_DEPTH) throw tooDeep(here);
      return measured.field;
    };
    // Long text counts for more, since each copy of it is written out in labels and records.
    count(isScalar(node) ? 1 + Math.floor(node.source.length / 16) : 1, here);
    const field = isScalar(node)
      ? new Field(here.file, here.line, node.value as string, node.source)
      : new Field(here.file, here.line, isSeq(node) ? node.items.map(inner) : membersOf(node, inner));
    const measured = { field, values: total - before, depth };
    if (node.anchor) anchors.set(node.anchor, measured);
    return measured;
  }
  return visit(root);
}

/** Each has the line of its key. `<<` brings in the members of other mappings that this one lacks. */
function membersOf(node: YAMLMap.Parsed, inner: (child: ParsedNode) => Field): Map<string, Field> {
  const own = new Map<string, Field>();
  for (const pair of node.items) {
    const key = inner(pair.key);
    const name = key.text('a key');
    if (own.has(name)) throw key.mistake(`${show(name)} is given twice; line ${own.get(name)!.line} has it too`);
    own.set(name, pair.value ? inner(pair.value).at(key.line) : new Field(key.file, key.line, null));
  }
  const merged = own.get('<<')?.items() ?? [];
  own.delete('<<');
  for (const [name, member] of merged.flatMap((source) => [...source.members('<<')])) {
    if (!own.has(name)) own.set(name, member);
  }
  return own;
}
