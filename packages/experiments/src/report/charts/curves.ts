import type { CurveFigure, Experiment } from '../../experiment.js';
import { stepName } from '../../protocols/registry.js';
import type { CellSummary } from '../../statistics/summary.js';
import { type Chart, guides } from './chart.js';

export type Course = Omit<CurveFigure, 'kind'> & { readonly kind: CurveFigure['kind'] | 'evaluation' };

const KINDS = {
  curves: { field: 'curve', method: 'Running means over a twentieth of the run' },
  evaluation: { field: 'evaluationCurve', method: 'The greedy policy, tried without learning' },
  regret: { field: 'regretCurve', method: 'The best expected total so far less the total earned' },
} as const;

/** One line for each agent on one environment, along its runs. */
export function curveChart(
  { kind, title, agents }: Course,
  cells: readonly CellSummary[],
  experiment: Experiment,
): Chart {
  const { field, method } = KINDS[kind];
  const asked = cells.filter(
    ({ agent, variant }) => !agents || agents.includes(agent) || agents.includes(variant?.of ?? agent),
  );
  const byStep = asked.some((cell) => cell[field]?.isByStep);
  const shown = asked.filter((cell) => cell[field]?.isByStep === byStep);
  const leftOut = asked.some(({ variant }) => variant) ? ', taken from each sweep in turn' : '';
  const finished = asked.filter(({ runs }) => runs > 0);
  const { env, isByStep, optimum, optimalRate, threshold } = shown[0] ?? cells[0]!;
  const xLabel = byStep ? stepName(experiment) : 'episode';
  const sentences = [
    `${method}${shown.some(({ runs }) => runs > 1) ? '; means over seeds, with 95% t bands' : ''}.`,
    shown.length < finished.length &&
      `The best ${shown.length} of ${finished.length.toLocaleString('en')} agents${leftOut}.`,
    asked.some(({ failures }) => failures.length > 0) && 'Failed runs are left out.',
  ];
  const chart = {
    kind,
    section: env,
    title,
    method: sentences.filter(Boolean).join(' '),
    xLabel,
    series: shown.map((cell) => ({ label: cell.agent, points: cell[field]!.points })),
  };
  if (kind === 'regret') return { ...chart, yLabel: 'regret so far' };
  if (kind === 'curves' && isByStep)
    return { ...chart, yLabel: `reward per ${xLabel}`, guides: guides({ optimum: optimalRate }) };
  return {
    ...chart,
    yLabel: `${experiment.measure} per ${kind === 'evaluation' ? 'greedy ' : ''}episode`,
    isLogarithmic: experiment.measure === 'steps',
    guides: guides({ optimum, solved: threshold?.threshold }),
  };
}
