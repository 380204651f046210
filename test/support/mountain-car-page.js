import { gppapi } from '@bayesgym/agents-bayesian';
import { train } from '@bayesgym/core';
import { mountainCar } from '@bayesgym/envs';

const env = mountainCar({ seed: 1 });
console.log(String(train({ env, agent: gppapi({ spec: env.spec }), episodes: 2 }).length));
