import { findLayout, type Layout } from './columns.js';
import type { RowSink } from './formats/format.js';
import { Log } from './log.js';
import type { Settings } from './options.js';
import { FIELD, Pages, type Shelf, TERMINATED, TRUNCATED } from './pages.js';
import { LogError, type Place } from './place.js';
import { isMissing, readFlag, unreadable } from './values/cells.js';
import { Masks } from './values/masks.js';
import type { NumberReader } from './values/numbers.js';
import { type Observations, observationsLike } from './values/observations.js';
import { Scalars, type Settled } from './values/scalars.js';

/** Checks each row's cells and stores them as numbers; at the end, settles the spaces. */
export class RowReader implements RowSink {
  private layout!: Layout;
  private observations!: Observations;
  private pages!: Pages;
  private readonly actions: Scalars;
  private readonly masks: Masks;
  private rows = 0;
  private firstLine = 0;
  private isOneStep = true;
  /** The episodes that have not ended, each with the number of its first row. */
  private readonly episodes = new Map<string, number>();
  private lastEpisode = Number.NaN;
  private isInterleaved = false;

  constructor(
    private readonly settings: Settings,
    private readonly numbers: NumberReader,
    private readonly place: Place,
    private readonly shelf: Shelf,
    private readonly isSpreadsheet: boolean,
  ) {
    this.actions = new Scalars('action', settings.actions, numbers, place, isSpreadsheet);
    this.masks = new Masks(place);
  }

  header(names: readonly string[]): void {
    const earlier = this.layout;
    const layout = findLayout(names, this.settings.columns, this.place);
    this.layout = layout;
    if (!earlier) return;
    const late = layout.observation.find((at) => !earlier.observation.includes(at));
    const lacking = late ?? (earlier.terminated < 0 ? layout.terminated : -1);
    if (lacking >= 0) throw new LogError(this.place.source, 'the value is missing', this.firstLine, names[lacking]);
  }

  row(cells: readonly unknown[]): void {
    const { layout, place, numbers, masks } = this;
    if (this.rows === 0) this.start(cells);
    const at = this.pages.addRow();
    const { page } = this.pages;
    page[at + FIELD.line] = place.line;
    this.observations.read(cells, layout, layout.observation, page, at + FIELD.observation);
    page[at + FIELD.action] = this.actions.read(this.cell(cells, layout.action));
    page[at + FIELD.reward] = numbers.read(this.cell(cells, layout.reward));
    const terminated = layout.terminated < 0 || readFlag(this.cell(cells, layout.terminated), place);
    this.readNextObservation(cells, terminated, page, at + FIELD.observation);
    const ending = (terminated ? TERMINATED : 0) | (this.isTruncated(cells) ? TRUNCATED : 0);
    page[at + FIELD.ending] = ending;
    page[at + FIELD.probability] = this.probability(this.cell(cells, layout.probability));
    const nextAction = this.cell(cells, layout.next_action);
    page[at + FIELD.nextAction] = this.actions.isGap(nextAction) ? Number.NaN : this.actions.read(nextAction);
    page[at + FIELD.mask] = masks.read(this.cell(cells, layout.mask));
    page[at + FIELD.nextMask] = masks.read(this.cell(cells, layout.next_mask));
    page[at + FIELD.episode] = this.episode(this.cell(cells, layout.episode), ending);
    this.isOneStep &&= terminated;
    this.rows++;
  }

  finish(): Log {
    const { settings, rows, pages, isInterleaved } = this;
    if (rows === 0) throw new LogError(settings.name, this.layout ? 'there is a header, but no rows' : 'it is empty');
    this.numbers.finish();
    pages.finish();
    const actions = this.settleActions();
    const observations = this.observations.settle();
    const spec = settings.spec ?? {
      observation: observations.space,
      action: actions.space,
      ...(this.isOneStep && { horizon: 1 }),
    };
    const stored = { pages, actions, observations, masks: this.masks.all, isInterleaved };
    return new Log(settings.name, spec, rows, this.layout.ignored, stored);
  }

  private start(cells: readonly unknown[]): void {
    const { layout, settings, numbers, place, isSpreadsheet } = this;
    this.firstLine = place.line;
    this.observations = observationsLike(cells, layout, settings.observations, numbers, place, isSpreadsheet);
    this.pages = new Pages(this.observations.size, this.shelf);
  }

  private cell(cells: readonly unknown[], column: number): unknown {
    if (column < 0) return undefined;
    this.place.column = this.layout.names[column];
    return cells[column];
  }

  /** Nothing follows a terminal step, so its next observation may be left out. */
  private readNextObservation(cells: readonly unknown[], terminated: boolean, page: Float64Array, at: number): void {
    const { layout, observations } = this;
    const columns = layout.next_observation;
    const { size } = observations;
    if (terminated && columns.every((column) => isMissing(cells[column]))) page.copyWithin(at + size, at, at + size);
    else if (columns.length === layout.observation.length) observations.read(cells, layout, columns, page, at + size);
    else
      throw new LogError(
        this.place.source,
        'a step that is not terminal needs it',
        this.place.line,
        'next_observation',
      );
  }

  /** An object of JSON Lines may leave the key out. */
  private isTruncated(cells: readonly unknown[]): boolean {
    const cell = this.cell(cells, this.layout.truncated);
    const isLeftOut = this.layout.truncated < 0 || (cell === undefined && !this.isSpreadsheet);
    return !isLeftOut && readFlag(cell, this.place);
  }

  private probability(cell: unknown): number {
    const value = this.numbers.attempt(cell);
    if ((value > 0 && value <= 1) || isMissing(cell)) return value;
    throw unreadable(this.place, 'a number above 0 and at most 1', cell);
  }

  private episode(cell: unknown, ending: number): number {
    if (isMissing(cell)) return -1;
    const id = String(cell).trim();
    const earlier = this.episodes.get(id);
    if (earlier !== undefined && earlier !== this.lastEpisode) this.isInterleaved = true;
    this.lastEpisode = earlier ?? this.rows;
    if (ending) this.episodes.delete(id);
    else if (earlier === undefined) this.episodes.set(id, this.rows);
    return this.lastEpisode;
  }

  private settleActions(): Settled {
    const count = this.masks.all[0]?.length;
    const actions = this.actions.settle(count);
    const { first } = this.masks;
    if (first && actions.renumbered) {
      throw first.cellError('a mask follows the order of the actions, so list their labels in order with --actions');
    }
    if (first && actions.space.kind === 'discrete' && actions.space.n !== count) {
      throw first.cellError(`the mask has ${count} flags, but there are ${actions.space.n} actions`);
    }
    return actions;
  }
}
