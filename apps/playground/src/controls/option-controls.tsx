import {
  type AnyFactory,
  type Data,
  type Declarations,
  type ExplorationOption,
  isRecord,
  type Kind,
  type Option,
  type Recipe,
  type RuleFactory,
  type State,
} from '@bayesgym/core';
import { catalogue } from '@bayesgym/experiments';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { EXPORTS } from '../setup/code.js';

/** These come from the run itself. */
const SUPPLIED = ['spec', 'space', 'seed'];

/** Starting values for the options that have no default. */
const STARTERS: State = {
  map: 'S..#..../.#.#.##./.#...#.G/...X....',
  centers: 6,
  tilings: 8,
  tiles: 8,
  bins: 10,
  order: 3,
  degree: 3,
  size: 100,
};

interface Editing<Value> {
  readonly value: Value;
  onChange(value: Value): void;
}

const requiredOf = ({ options }: AnyFactory): string[] =>
  Object.keys(options).filter((name) => options[name]!.required && !SUPPLIED.includes(name));

/** Those that a form can start: the rest need lists of points or whole tables. */
function choicesOf(kind: Kind): AnyFactory[] {
  const canStart = (factory: AnyFactory): boolean =>
    factory.id !== 'rbf' && requiredOf(factory).every((name) => name in STARTERS);
  return catalogue.filter((factory) => factory.kind === kind && EXPORTS.has(factory) && canStart(factory));
}

interface RecipeProps extends Editing<Recipe | undefined> {
  readonly label: string;
  readonly kind: Kind;
  /** What leaving it out means, if it may be left out. */
  readonly fallback?: string;
  fits?(factory: AnyFactory): boolean;
}

/** A factory, and a control for each option that it declares. */
export function RecipeControl({ label, kind, fallback, fits = () => true, value, onChange }: RecipeProps): VNode {
  const factory = catalogue.find((known) => known.kind === kind && known.id === value?.id);
  const choices = [...new Set([...choicesOf(kind).filter(fits), ...(factory ? [factory] : [])])];
  const changed = Object.keys(value?.options ?? {}).length;
  function choose(id: string): void {
    const chosen = choices.find((choice) => choice.id === id);
    onChange(chosen && { id, options: Object.fromEntries(requiredOf(chosen).map((name) => [name, STARTERS[name]])) });
  }
  return (
    <div class="recipe">
      <label>
        <span>{label}</span>
        <select value={factory?.id ?? ''} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          {fallback !== undefined && <option value="">default</option>}
          {choices.map(({ id }) => (
            <option key={id} value={id}>
              {id}
            </option>
          ))}
        </select>
      </label>
      <p class="note" title={factory?.description}>
        {factory?.description ?? fallback}
      </p>
      {factory && Object.keys(factory.options).some((name) => !SUPPLIED.includes(name)) && (
        <details>
          <summary>Options{changed > 0 && ` (${changed} set)`}</summary>
          <OptionControls
            declarations={factory.options}
            value={value!.options ?? {}}
            onChange={(options) => onChange({ id: factory.id, options })}
          />
        </details>
      )}
    </div>
  );
}

function OptionControls({ declarations, value, onChange }: Editing<State> & { declarations: Declarations }): VNode {
  const set = (name: string, given: Data): void => {
    const { [name]: _, ...others } = value;
    onChange(given === undefined ? others : { ...others, [name]: given });
  };
  return (
    <div class="options">
      {Object.entries(declarations)
        .filter(([name]) => !SUPPLIED.includes(name))
        .map(([name, declared]) => (
          <OptionControl
            key={name}
            name={name}
            declared={declared}
            value={value[name]}
            onChange={(given) => set(name, given)}
          />
        ))}
    </div>
  );
}

/** Anything but JSON is passed on as text, for the option's own check to accept or explain. */
function readText(text: string): Data {
  if (text.trim() === '') return undefined;
  if (Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const writeText = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value) ?? ''));

export function OptionControl({
  name,
  declared,
  value,
  onChange,
}: Editing<Data> & { name: string; declared: Option }): VNode {
  const id = useId();
  // Held apart until it is committed, since the page is redrawn at every frame.
  const [typed, setTyped] = useState<string>();
  const fallback = declared.derivedDefault?.description ?? writeText(declared.default);
  if (declared.type === 'part') {
    const { kind, offers } = declared as ExplorationOption;
    const fits = (factory: AnyFactory): boolean => !offers || offers.includes((factory as RuleFactory).needs);
    const recipe = isRecord(value) ? (value as Recipe) : undefined;
    return (
      <RecipeControl label={name} kind={kind} fallback={fallback} fits={fits} value={recipe} onChange={onChange} />
    );
  }
  const choices = declared.type === 'boolean' ? ['true', 'false'] : declared.choices;
  const shared = {
    id,
    'aria-describedby': `${id}-note`,
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => {
      setTyped(undefined);
      onChange(readText(currentTarget.value));
    },
  };
  const input = (
    <input
      {...shared}
      value={typed ?? writeText(value)}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      placeholder={fallback}
      title={declared.allowed}
      autocomplete="off"
      spellcheck={false}
    />
  );
  return (
    <div class="option">
      <label for={id}>{name}</label>
      {choices ? (
        <select {...shared} value={writeText(value)}>
          <option value="">{fallback || 'default'}</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        input
      )}
      <p id={`${id}-note`} class="note">
        {declared.description}
      </p>
    </div>
  );
}
