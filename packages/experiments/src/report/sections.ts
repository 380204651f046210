import { group } from 'd3-array';
import { MOST_DRAWN } from '../statistics/drawn.js';
import type { Summary } from '../statistics/summary.js';
import { charts } from './charts/all.js';
import type { Chart } from './charts/chart.js';
import { type MapChart, mapCharts } from './charts/maps.js';
import { resultTables } from './tables/all.js';
import type { ResultTable } from './tables/table.js';

/** What stands under one heading of a report. */
export interface Section {
  readonly heading: string;
  readonly tables: readonly ResultTable[];
  readonly charts: readonly Chart[];
  readonly maps: readonly MapChart[];
}

/** All environments together, then the first of them one by one, then tuning. */
export function reportSections(summary: Summary): Section[] {
  const bySection = <Item extends { section: string }>(items: Item[]) => group(items, ({ section }) => section);
  const tables = bySection(resultTables(summary, MOST_DRAWN.envs));
  const figures = bySection(charts(summary));
  const maps = bySection(summary.experiment.family ? [] : mapCharts(summary.cells));
  return [...new Set([...tables.keys(), ...figures.keys()])].map((heading) => ({
    heading,
    tables: tables.get(heading) ?? [],
    charts: figures.get(heading) ?? [],
    maps: maps.get(heading) ?? [],
  }));
}
