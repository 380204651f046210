// A service that learns which of three offers to show. It answers only once what it says is on disk.
//
//   node examples/decision-service.js [FOLDER] [PORT]
//   curl localhost:8080/decide --json '{ "context": [34, 2], "mask": [true, true, false] }'
//   curl localhost:8080/reward --json '{ "id": "…", "reward": 1 }'
//   curl localhost:8080/tally
import { createServer } from 'node:http';
import { linearThompson } from '@bayesgym/agents-bayesian';
import { box, checkKeys, discrete } from '@bayesgym/core';
import { openDecider } from '@bayesgym/decisions/node';

const [folder = 'results/decision-service', port = '8080'] = process.argv.slice(2);
const LONGEST_BODY = 10_000;
const STATUS = { accepted: 200, duplicate: 200, unknown: 404, expired: 410 };

// The context is a visitor's age and number of visits. A purchase pays 1, and no word within a day means none.
const spec = { observation: box({ low: [0, 0], high: [100, 50] }), action: discrete(3), rewardRange: [0, 1] };
const service = await openDecider(folder, {
  agent: linearThompson({ spec }),
  expireAfter: 24 * 60 * 60 * 1000,
  missingReward: 0,
  maxPending: 1_000_000,
});

const routes = new Map([
  [
    'POST /decide',
    async (request) => {
      const { context, mask } = await readJson(request, ['context', 'mask']);
      const { id, action, probability, values } = await service.decide(context, { mask });
      return [200, { id, action, probability, mean: [...values.mean], sd: [...values.sd] }];
    },
  ],
  [
    'POST /reward',
    async (request) => {
      const { id, reward } = await readJson(request, ['id', 'reward']);
      const receipt = await service.reward(id, reward);
      return [STATUS[receipt], { receipt }];
    },
  ],
  ['GET /tally', async () => [200, await service.tally()]],
]);

const refusal = (status, message) => Object.assign(new RangeError(message), { status });

async function readJson(request, fields) {
  // A page on another site cannot send this type without asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? ''))
    throw refusal(415, 'send application/json');
  const chunks = [];
  let length = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    length += chunk.length;
    if (length > LONGEST_BODY) throw refusal(413, `the body is longer than ${LONGEST_BODY} bytes`);
    chunks.push(chunk);
  }
  const body = JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)));
  checkKeys('the body', body, fields);
  return body;
}

async function answer(request) {
  try {
    // Nor can a page reach it under a name of its own that points here.
    if (!/^(localhost|127\.0\.0\.1)(:\d+)?$/i.test(request.headers.host ?? '')) throw refusal(403, 'ask for localhost');
    const route = routes.get(`${request.method} ${request.url}`);
    if (!route) throw refusal(404, `use ${[...routes.keys()].join(', ')}`);
    return await route(request);
  } catch (error) {
    // Bad input is a RangeError, and has changed nothing.
    if (error instanceof RangeError || error instanceof SyntaxError)
      return [error.status ?? 400, { error: error.message }];
    console.error(error);
    return [500, { error: 'the service failed' }];
  }
}

const server = createServer({ requestTimeout: 10_000, headersTimeout: 10_000 }, async (request, response) => {
  const [status, body] = await answer(request);
  response.writeHead(status, { 'content-type': 'application/json', ...(!request.complete && { connection: 'close' }) });
  response.end(`${JSON.stringify(body)}\n`);
});
server.maxConnections = 1000;
server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close(() => service.close()));
