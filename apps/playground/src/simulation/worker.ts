import { jobsOf } from '../setup/setup.js';
import { Lane } from './lane.js';
import type { Answer, Request } from './messages.js';

// Short enough that a pause is seen at once.
const PLAY_MILLISECONDS = 20;
const SURVEY_MILLISECONDS = 6;

let lanes: Lane[] = [];

function advance(ticks: number): Answer {
  const deadline = performance.now() + PLAY_MILLISECONDS;
  for (let tick = 0; tick < ticks && lanes.some(({ run }) => !run.isDone); tick++) {
    for (const lane of lanes) lane.tick();
    if (performance.now() > deadline) break;
  }
  for (const { survey } of lanes) survey.refresh(performance.now() + SURVEY_MILLISECONDS);
  return { frames: lanes.map((lane) => lane.takeFrame()) };
}

function answer(request: Request): Answer {
  try {
    if ('ticks' in request) return advance(request.ticks);
    lanes = jobsOf(request.setup).map((job) => new Lane(job));
    return { facts: lanes.map((lane) => lane.facts), ...advance(1) };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Request>) => postMessage(answer(data)));
