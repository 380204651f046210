import type { Declarations, Described, Kind, Option, PartOption } from '@bayesgym/core';
import { wrappers } from '@bayesgym/envs';
import { catalogue, SUPPLIED } from '../catalogue.js';
import { METRICS } from '../experiment.js';
import { protocols } from '../protocols/registry.js';
import * as keys from './keys.js';

type Schema = { readonly [keyword: string]: unknown };
type Schemas = Record<string, Schema>;

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
const listOf = (items: Schema): Schema => ({ anyOf: [{ type: 'array', items }, items] });
const mappingOf = (values: Schema): Schema => ({ type: 'object', additionalProperties: values });
const closed = (properties: Schemas): Schema => ({ type: 'object', properties, additionalProperties: false });
const string = { type: 'string' };

/** A JSON Schema (draft 7) of experiment files, with which an editor completes and checks every id and option. */
export function experimentSchema(): Schema {
  const metric = { enum: [...new Set([...METRICS, ...protocols.flatMap(({ scores = [] }) => scores)])] };
  const [sweep, options, labels] = [ref('sweep'), { type: 'object' }, listOf(string)];
  const published = { ...mappingOf({ type: 'number' }), propertyNames: metric };
  const range = { ...closed(schemasOf(keys.rangeKeys)), required: ['from', 'to'] };
  const settings = Object.assign({}, ...protocols.map((protocol) => protocol.settings));
  const agentOptions = Object.assign({}, ...protocols.map((protocol) => protocol.agentOptions));
  const all = [...catalogue, ...protocols.flatMap(({ factories = [] }) => factories)];
  const ofKind = (kind: Kind): Described[] => all.filter((factory) => factory.kind === kind);
  const recipe = schemasOf(keys.recipeKeys);
  const env = schemasOf(keys.envKeys, {
    sweep,
    wrappers: listOf(ref('wrapper')),
    agents: mappingOf(options),
    without: labels,
    settings: closed(schemasOf(settings)),
  });
  const agent = { ...schemasOf(keys.agentKeys, { sweep, published }), ...schemasOf(agentOptions) };
  const figure = closed(schemasOf(keys.figureKeys, { agents: labels, metric }));
  const tuning = closed(schemasOf(keys.tuningKeys, { maximize: metric, minimize: metric }));
  const byId = mappingOf({ type: ['object', 'null'] });
  const properties = schemasOf(keys.experimentKeys, {
    envs: { anyOf: [listOf(ref('env')), byId] },
    agents: { anyOf: [listOf(ref('agent')), byId] },
    encoders: listOf(ref('encoder')),
    options,
    sweep,
    evaluation: { ...closed(schemasOf(keys.evaluationKeys)), required: ['every'] },
    tuning: { anyOf: [tuning, { enum: keys.tuningKeys.search!.choices }, { type: 'null' }] },
    metrics: listOf(metric),
    figures: listOf({ ...figure, required: ['kind', 'title'] }),
    family: { ...closed(schemasOf(keys.familyKeys, { metric })), required: ['option', 'metric'] },
    notes: labels,
  });
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'A bayesgym experiment',
    ...closed(properties),
    required: ['envs', 'agents'],
    definitions: {
      sweep: { anyOf: [mappingOf({ anyOf: [range, { not: options }] }), { type: 'array', items: options }] },
      env: recipeSchema(ofKind('env'), env),
      agent: recipeSchema(ofKind('agent'), agent, agentOptions),
      encoder: recipeSchema(ofKind('encoder'), recipe),
      exploration: recipeSchema(ofKind('exploration'), recipe),
      wrapper: recipeSchema(wrappers, recipe),
    },
  };
}

/** A bare id, or an id with the options that its factory declares, beside it or under `options`. */
function recipeSchema(factories: readonly Described[], own: Schemas, extra: Declarations = {}): Schema {
  const outside = { ...string, pattern: '^(\\.{0,2}|[A-Za-z]:)[/\\\\]|\\.[cm]?[jt]s$|^gymnasium:' };
  const id = { anyOf: [...factories.map(({ id, description }) => ({ const: id, description })), outside] };
  const cases = factories.map((factory) => {
    const declared = Object.entries({ ...factory.options, ...extra }).filter(([name]) => !SUPPLIED.includes(name));
    const options = schemasOf(Object.fromEntries(declared));
    const others = Object.fromEntries(Object.keys(own).map((name) => [name, {}]));
    return {
      if: { properties: { id: { const: factory.id } } },
      // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
      then: closed({ ...options, ...others, options: closed(options) }),
    };
  });
  const keyed = { ...mappingOf({ type: ['object', 'null'] }), propertyNames: id, minProperties: 1, maxProperties: 1 };
  return { anyOf: [id, { type: 'object', required: ['id'], properties: { ...own, id }, allOf: cases }, keyed] };
}

function schemasOf(declarations: Declarations, shapes: Schemas = {}): Schemas {
  const schemaOf = (name: string, declared: Option): Schema => {
    const shape = shapes[name] ?? shapeOf(declared);
    const derived = declared.derivedDefault ? ` By default: ${declared.derivedDefault.description}.` : '';
    // Draft 7 ignores whatever stands beside a reference.
    const body = '$ref' in shape ? { allOf: [shape] } : shape;
    return { ...body, description: declared.description + derived, default: declared.default };
  };
  return Object.fromEntries(Object.entries(declarations).map(([name, declared]) => [name, schemaOf(name, declared)]));
}

function shapeOf(declared: Option): Schema {
  const { type, limits, choices } = declared;
  const bounds = { minimum: limits?.min, exclusiveMinimum: limits?.above, maximum: limits?.max };
  if (choices) return { enum: choices };
  if (type === 'text') return { type: ['string', 'number'] };
  if (type === 'boolean') return { type };
  if (type === 'number' || type === 'integer') return { type, ...bounds };
  if (limits) return listOf({ type: type === 'integers' ? 'integer' : 'number', ...bounds });
  if (!('kind' in declared)) return {};
  const part = ref((declared as PartOption<unknown>).kind);
  return type === 'parts' ? listOf(part) : part;
}
