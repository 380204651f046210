import { toJson } from '../json.js';
import type { Summary } from './summary.js';

/** The summary as JSON, a cell at a time and each on one line, since there may be very many. Maps are left out. */
export function* summaryJson({ cells, search, ...head }: Summary): Iterable<string> {
  yield toJson(head).replace(/\n}\n$/, ',\n  "cells": [');
  for (const [at, { maps: _, ...cell }] of cells.entries()) {
    yield `${at > 0 ? ',' : ''}\n    ${toJson(cell, 0).trimEnd()}`;
  }
  yield '\n  ]';
  if (search) {
    yield ',\n  "search": ';
    yield* summaryJson(search);
  }
  yield '\n}\n';
}
